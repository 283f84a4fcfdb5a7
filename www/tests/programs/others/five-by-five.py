from collections import deque

maze = [list(map(int, input().split())) for _ in range(5)]
before = {(0, 0): None}
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < 5 and 0 <= nc < 5 and maze[nr][nc] == 0 and (nr, nc) not in before:
            before[nr, nc] = (r, c)
            queue.append((nr, nc))
route = [(4, 4)]
while before[route[-1]]:
    route.append(before[route[-1]])
for cell in reversed(route):
    print("(%d, %d)" % cell)
