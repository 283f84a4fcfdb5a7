rows, cols = map(int, input().split())
water = {(r, c) for r in range(rows) for c, cell in enumerate(input()) if cell == "W"}
count = 0
while water:
    count += 1
    stack = [water.pop()]
    while stack:
        r, c = stack.pop()
        near = water & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        water -= near
        stack += near
print(count)
