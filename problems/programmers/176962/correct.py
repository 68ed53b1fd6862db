def solution(plans):
    paused = []  # each task's name and the minutes it still needs
    finished = []
    now = 0
    for name, start, playtime in sorted(plans, key=lambda plan: plan[1]):
        minute = int(start[:2]) * 60 + int(start[3:])
        while paused and now + paused[-1][1] <= minute:
            done, needed = paused.pop()
            finished.append(done)
            now += needed
        if paused:
            paused[-1][1] -= minute - now
        paused.append([name, int(playtime)])
        now = minute
    return finished + [name for name, _ in reversed(paused)]
