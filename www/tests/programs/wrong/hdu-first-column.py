from queue import Queue


class Node:
    def __init__(self, row, col, bends):
        self.row, self.col, self.bends = row, col, bends


def solve():
    rows, cols = map(int, input().split())
    field = [input() for _ in range(rows)]
    k, c1, r1, c2, r2 = map(int, input().split())
    visited = [[False] * cols for _ in range(rows)]
    todo = Queue()
    todo.put(Node(r1 - 1, c1 - 1, -1))
    while not todo.empty():
        node = todo.get()
        if node.row == r2 - 1 and node.col == c2 - 1:
            return node.bends <= k
        for i in range(4):
            row, col = node.row + DR[i], node.col + DC[i]
            while 0 <= row < rows and 0 < col < cols and field[row][col] == ".":  # FAULT
                if not visited[row][col]:
                    visited[row][col] = True
                    todo.put(Node(row, col, node.bends + 1))
                row += DR[i]
                col += DC[i]
    return False


DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)
for _ in range(int(input())):
    print("yes" if solve() else "no")
