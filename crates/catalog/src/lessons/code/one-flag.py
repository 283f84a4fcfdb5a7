ORDER = $
def reachable():
    seen = {start}
    q = deque([(start, -1, 0)]) @begun
    while q:
        at, facing, used = q.popleft() @taken
        if at == goal: return True @found
        for way in ORDER:
            to = step(at, way)
            turns = used + is_turn(facing, way)
            if wall[to] or is_back(facing, way): continue
            if turns > k: continue @over-limit
            if to in seen: continue @seen
            seen.add(to)
            q.append((to, way, turns)) @added
    return False @exhausted
