def solution(seoul):
    return f"김서방은 {seoul.index('Kim')}에 있다"
