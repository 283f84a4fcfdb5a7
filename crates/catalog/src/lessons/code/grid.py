import sys
from collections import defaultdict, deque

sys.setrecursionlimit(20000)
words = iter(sys.stdin.read().split())
N, E, S, W = range(4)
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]

def numbers(count):
    return [int(next(words)) for _ in range(count)]

def step(at, way):
    return at[0] + STEP[way][0], at[1] + STEP[way][1]

def in_line(a, b):
    return a[0] == b[0] or a[1] == b[1]

# Before its first move a route faces -1.
def is_turn(facing, way):
    return facing >= 0 and facing != way

def is_back(facing, way):
    return facing == (way + 2) % 4

# A cell is (row, col), both from 1, and walls lie all round the maze.
def read_grid(rows):
    global wall, best, start, goal
    wall = defaultdict(lambda: True)
    best = defaultdict(lambda: 1 << 30)
    for row in range(1, rows + 1):
        for col, c in enumerate(next(words), 1):
            if c == "S": start = row, col
            if c == "E": goal = row, col
            wall[row, col] = c in "#*"

?
