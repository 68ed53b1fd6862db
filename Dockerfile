FROM python:3.13-slim
ENV PYTHONUNBUFFERED=1
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY solvers solvers
COPY bot bot
# The bot's user can write nothing here, so all that it would cache is made now.
# The base image comes without the standard library's bytecode.
ARG RUN_PROGRAMS=on
ENV RUN_PROGRAMS=$RUN_PROGRAMS
RUN python -m bot build-sandbox \
 && python -m compileall -q -j 0 bot solvers \
    "$(python -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" -x '/(test|site-packages)/'
USER 10001
CMD ["python", "-m", "bot"]
