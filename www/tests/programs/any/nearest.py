class Solution:
    def nearestZero(self, grid: List[List[int]]) -> List[List[int]]:
        rows, cols = len(grid), len(grid[0])
        dist = [[inf] * cols for _ in range(rows)]
        todo = deque()
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 0:
                    dist[r][c] = 0
                    todo.append((r, c))
        while todo:
            r, c = todo.popleft()
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= a < rows and 0 <= b < cols and dist[a][b] == inf:
                    dist[a][b] = dist[r][c] + 1
                    todo.append((a, b))
        return dist
