import sys

sys.setrecursionlimit(50000)


def dfs(x, y, face, turns):
    if not (0 <= x < m and 0 <= y < n) or maze[x][y] == "*":
        return False
    if turns >= k and face != -1:  # FAULT
        return False
    if (x, y) == goal:
        return True
    if best.get((x, y, face), 99) <= turns:
        return False
    best[x, y, face] = turns
    for d, (dx, dy) in enumerate([(0, 1), (1, 0), (0, -1), (-1, 0)]):
        if dfs(x + dx, y + dy, d, turns + (face not in (-1, d))):
            return True
    return False


for case in range(int(input())):
    m, n = map(int, input().split())
    maze = [list(input()) for i in range(m)]
    k, x1, y1, x2, y2 = map(int, input().split())
    goal, best = (y2 - 1, x2 - 1), {}
    print("yes" if dfs(y1 - 1, x1 - 1, -1, 0) else "no")
