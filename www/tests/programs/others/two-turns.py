from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
best = [[3] * m for _ in range(n)]
queue = deque()
for r in range(n):
    if 'S' in grid[r]:
        queue.append((r, grid[r].index('S')))
        best[r][grid[r].index('S')] = -1
found = False
while queue:
    r, c = queue.popleft()
    if grid[r][c] == 'T':
        found = True
    if best[r][c] == 2:
        continue
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        nr, nc = r + dr, c + dc
        while 0 <= nr < n and 0 <= nc < m and grid[nr][nc] != '*' and best[nr][nc] > best[r][c]:
            if best[nr][nc] == 3:
                best[nr][nc] = best[r][c] + 1
                queue.append((nr, nc))
            nr, nc = nr + dr, nc + dc
print("YES" if found else "NO")
