from collections import deque
R, C = map(int, input().split())
sy, sx = map(int, input().split())
gy, gx = map(int, input().split())
c = [list(input()) for _ in range(R)]
d = [[-1]*C for _ in range(R)]
d[sy-1][sx-1] = 0
q = deque([(sy-1, sx-1)])
while q:
    y, x = q.popleft()
    for i, j in ((1,0),(-1,0),(0,1),(0,-1)):
        if c[y+i][x+j] == '.' and d[y+i][x+j] == -1:
            d[y+i][x+j] = d[y][x] + 1
            q.append((y+i, x+j))
print(d[gy-1][gx-1])
