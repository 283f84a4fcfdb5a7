ORDER = $
def shortest():
    dist = {start: 0}
    q = deque([start]) @begun
    while q:
        at = q.popleft() @taken
        if at == goal: return dist[at]` + 1`` @found
        for way in ORDER:
            to = step(at, way)
            if wall[to] or to in dist: continue @seen
            dist[to] = dist[at] + 1
            q.append(to) @added
    return -1 @exhausted
