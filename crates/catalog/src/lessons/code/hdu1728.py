for _ in range(*numbers(1)):
    rows, cols = numbers(2)
    read_grid(rows)
    k, x1, y1, x2, y2 = numbers(5)
    start, goal = (y1, x1), (y2, x2)
    print("yes" if reachable() else "no")
