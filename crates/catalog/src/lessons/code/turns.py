ORDER = $
def `reachable`fewest_turns`():
    q = deque([start])
    turns = {start: -1}  # the first ray is free
    while q` and turns[q[0]] < k``: @out-of-turns
        at = q.popleft()
        for way in ORDER:
            to = step(at, way)
            while not wall[to]:
                if to not in turns:
                    turns[to] = turns[at] + 1 @begun @spread
                    q.append(to)
                to = step(to, way)
    return `goal in turns`turns.get(goal, -1)` @found @exhausted
