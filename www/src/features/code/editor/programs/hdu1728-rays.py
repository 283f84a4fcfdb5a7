from collections import deque

WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def reaches(grid, k, start, end):
    turns = {start: -1}
    queue = deque([start])
    while queue:
        r, c = queue.popleft()
        for dr, dc in WAYS:
            a, b = r + dr, c + dc
            while 0 <= a < rows and 0 <= b < cols:
                if grid[a][b] == "*" or (a, b) in turns:
                    break
                turns[a, b] = turns[r, c] + 1
                queue.append((a, b))
                a, b = a + dr, b + dc
    return turns.get(end, 99) <= k


for _ in range(int(input())):
    rows, cols = map(int, input().split())
    grid = [input() for _ in range(rows)]
    k, x1, y1, x2, y2 = map(int, input().split())
    start, end = (y1 - 1, x1 - 1), (y2 - 1, x2 - 1)
    print("yes" if reaches(grid, k, start, end) else "no")
