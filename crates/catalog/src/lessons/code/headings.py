ORDER = $
def reachable():
    q = deque([(start, -1, 0)]) @begun
    while q:
        at, facing, used = q.popleft() @taken
        if at == goal: return True @found
        for way in ORDER:
            to = step(at, way)
            turns = used + is_turn(facing, way)
            if wall[to] or is_back(facing, way): continue
            if turns > k: continue @over-limit
            if best[to, way] <= turns: continue @no-better
            best[to, way] = turns
            if turns > used: q.append((to, way, turns)) @added
            else: q.appendleft((to, way, turns)) @added-first
    return False @exhausted
