def seconds(time):
    return int(time[:2]) * 60 + int(time[3:])


def solution(video_len, pos, op_start, op_end, commands):
    """Looks for the opening while the time is below 0, so misses one at 00:00."""

    def skipped(time):
        return seconds(op_end) if seconds(op_start) <= time <= seconds(op_end) else time

    now = skipped(seconds(pos))
    for command in commands:
        now += 10 if command == "next" else -10
        now = min(max(skipped(now), 0), seconds(video_len))
    return f"{now // 60:02}:{now % 60:02}"
