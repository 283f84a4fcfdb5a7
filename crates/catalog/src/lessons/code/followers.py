# 0 north, 1 east, 2 south, 3 west
LEFT = 3, 0, 1, 2
RIGHT = 1, 0, 3, 2
def follow(facing, turns):
    squares = 1
    at = start
    while at != goal: @looped
        for turn in turns:
            way = (facing + turn) % 4
            if wall[step(at, way)]: continue @stuck
            facing = way @chose
            break
        at = step(at, facing)
        squares += 1
    return squares @ended
