import os
import sys
from dataclasses import dataclass


@dataclass
class Cell:
    row: "int"


class Writer:
    def __init__(self):
        self.parts = []
        self.write = self.parts.append

    def flush(self):
        os.write(1, "".join(self.parts).encode())
        self.parts.clear()


if os.path.exists("input.txt"):
    sys.stdin = open("input.txt")
sys.stdout = Writer()
print(Cell(int(sys.stdin.buffer.readline().split()[0])))
