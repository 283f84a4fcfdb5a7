import sys
import threading
from heapq import heappop, heappush


def main():
    words = iter(sys.stdin.buffer.read().decode().split())
    for _ in range(int(next(words))):
        m, n = int(next(words)), int(next(words))
        grid = [next(words) for _ in range(m)]
        k, x1, y1, x2, y2 = (int(next(words)) for _ in range(5))
        best = [[[99] * 4 for _ in range(n)] for _ in range(m)]
        heap = [(0, y1 - 1, x1 - 1, -1)]
        answer = "no"
        while heap:
            turns, r, c, way = heappop(heap)
            if (r, c) == (y2 - 1, x2 - 1):
                answer = "yes"
                break
            for d, (a, b) in enumerate(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))):
                count = turns + (way not in (-1, d))
                if 0 <= a < m and 0 <= b < n and grid[a][b] == "." and count <= k and count < best[a][b][d]:
                    best[a][b][d] = count
                    heappush(heap, (count, a, b, d))
        sys.stdout.write(answer + "\n")
    sys.exit(0)


sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
