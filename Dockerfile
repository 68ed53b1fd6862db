FROM python:3.13-slim
ENV PYTHONUNBUFFERED=1
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY solvers solvers
COPY bot bot
USER 10001
CMD ["python", "-m", "bot"]
