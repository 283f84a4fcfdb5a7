ORDER = $
def shortest():
    layer = [start]
    dist = {start: 0} @begun
    while goal not in dist:
        last, layer = layer, []
        for at in last:
            for way in ORDER:
                to = step(at, way)
                if wall[to] or to in dist: continue
                dist[to] = dist[at] + 1 @spread
                layer.append(to)
        if not layer: return -1 @exhausted
    return dist[goal]` + 1`` @found
