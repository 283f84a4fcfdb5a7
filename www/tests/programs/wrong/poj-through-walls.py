from collections import deque

MOVES = ((-1, 0), (0, 1), (1, 0), (0, -1))


def free(y, x):
    return 0 <= y < h and 0 <= x < w and rows[y][x] != "#"


def wall_walk(y, x, side):
    facing, length = 0, 1
    while rows[y][x] != "E":
        for turn in (side, 0, -side, 2):
            dy, dx = MOVES[(facing + turn) % 4]
            if free(y + dy, x + dx):
                break
        facing = (facing + turn) % 4
        y, x, length = y + dy, x + dx, length + 1
    return length


def bfs(y, x):
    q, seen = deque([(y, x, 1)]), {(y, x)}
    while q:
        y, x, length = q.popleft()
        if rows[y][x] == "E":
            return length
        for dy, dx in MOVES:
            ny, nx = y + dy, x + dx
            if 0 <= ny < h and 0 <= nx < w and (ny, nx) not in seen:  # FAULT
                seen.add((ny, nx))
                q.append((ny, nx, length + 1))


for _ in range(int(input())):
    w, h = map(int, input().split())
    rows = [input() for _ in range(h)]
    sy = next(y for y in range(h) if "S" in rows[y])
    sx = rows[sy].index("S")
    print(wall_walk(sy, sx, -1), wall_walk(sy, sx, 1), bfs(sy, sx))
