ORDER = $
def shortest():
    dist = {start: 0}
    stack = [start] @begun
    while stack:
        at = stack[-1]
        if at == goal: return dist[at]` + 1`` @found
        for way in ORDER:
            to = step(at, way)
            if wall[to] or to in dist: continue
            dist[to] = dist[at] + 1
            stack.append(to) @entered
            break
        if stack[-1] == at: stack.pop() @left
    return -1 @exhausted
