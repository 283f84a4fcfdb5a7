WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def is_open(r, c):
    return 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#"


def follow(r, c, hand):
    way, squares = 0, 1
    while grid[r][c] != "E":
        way = (way + hand) % 4
        while not is_open(r + WAYS[way][0], c + WAYS[way][1]):
            way = (way - hand) % 4
        r, c = r + WAYS[way][0], c + WAYS[way][1]
        squares += 1
    return squares


def shortest(r, c):
    dist = [[0] * cols for _ in range(rows)]
    dist[r][c] = 1
    waiting = [(r, c)]
    while waiting:
        r, c = waiting.pop()
        if grid[r][c] == "E":
            return dist[r][c]
        for dr, dc in WAYS:
            a, b = r + dr, c + dc
            if is_open(a, b) and not dist[a][b]:
                dist[a][b] = dist[r][c] + 1
                waiting.append((a, b))


for _ in range(int(input())):
    cols, rows = map(int, input().split())
    grid = [input() for _ in range(rows)]
    r, c = divmod("".join(grid).index("S"), cols)
    print(follow(r, c, -1), follow(r, c, 1), shortest(r, c))
