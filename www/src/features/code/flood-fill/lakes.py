# Counts the lakes. Cells of water (W) that share a side are one lake.
rows, cols = map(int, input().split())
field = [input() for _ in range(rows)]
lake = [[0] * cols for _ in range(rows)]


def fill(r, c, number):
    lake[r][c] = number
    for nr, nc in (r + 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < rows and 0 <= nc < cols:
            if field[nr][nc] == "W" and not lake[nr][nc]:
                fill(nr, nc, number)


count = 0
for r in range(rows):
    for c in range(cols):
        if field[r][c] == "W" and not lake[r][c]:
            count += 1
            fill(r, c, count)
print(count)
