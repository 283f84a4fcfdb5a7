ORDER = $
def go(at, facing, turns):
    if best[at] <~ turns: return False @skipped-lower @skipped-equal
    best[at] = turns
    if turns > k: return False @over-limit
    if at == goal: return True @found
    if turns == k and not in_line(at, goal): @off-line
        return False
    wall[at] = True  # it is on the route @entered
    for way in ORDER:
        to = step(at, way)
        if wall[to]: continue
        if go(to, way, turns + is_turn(facing, way)):
            return True
    wall[at] = False @left
    return False
def reachable(): return go(start, -1, 0) @exhausted
