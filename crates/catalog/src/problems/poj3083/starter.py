def follow(grid, hand):
    """From 'S' to 'E'. The hand is -1 for the left, and 1 for the right."""
    return 0


def shortest(grid):
    return 0


for _ in range(int(input())):
    cols, rows = map(int, input().split())
    grid = [input() for _ in range(rows)]
    print(follow(grid, -1), follow(grid, 1), shortest(grid))
