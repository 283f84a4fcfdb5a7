def reaches(grid, k, start, end):
    return False


for _ in range(int(input())):
    rows, cols = map(int, input().split())
    grid = [input() for _ in range(rows)]
    k, x1, y1, x2, y2 = map(int, input().split())
    start, end = (y1 - 1, x1 - 1), (y2 - 1, x2 - 1)
    print("yes" if reaches(grid, k, start, end) else "no")
