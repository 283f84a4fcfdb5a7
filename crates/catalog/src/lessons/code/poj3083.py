for _ in range(*numbers(1)):
    cols, rows = numbers(2)
    read_grid(rows)
    facing = N
    while wall[step(start, facing)]: facing += 1
    print(follow(facing, LEFT), follow(facing, RIGHT), shortest())
