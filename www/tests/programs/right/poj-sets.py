import sys
from collections import deque

sys.setrecursionlimit(100000)
lines = iter(open(0).read().splitlines())
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def walk(cell, face, hand):
    if cell == end:
        return 1
    for turn in (hand, 0, -hand, 2):
        way = (face + turn) % 4
        ahead = (cell[0] + STEPS[way][0], cell[1] + STEPS[way][1])
        if ahead in floor:
            return 1 + walk(ahead, way, hand)


for _ in range(int(next(lines))):
    w, h = map(int, next(lines).split())
    floor = set()
    for r in range(h):
        for c, ch in enumerate(next(lines)):
            if ch != "#":
                floor.add((r, c))
            if ch == "S":
                start = (r, c)
            if ch == "E":
                end = (r, c)
    dist, todo = {start: 1}, deque([start])
    while todo:
        r, c = todo.popleft()
        for dr, dc in STEPS:
            cell = (r + dr, c + dc)
            if cell in floor and cell not in dist:
                dist[cell] = dist[r, c] + 1
                todo.append(cell)
    print(walk(start, 0, -1), walk(start, 0, 1), dist[end])
