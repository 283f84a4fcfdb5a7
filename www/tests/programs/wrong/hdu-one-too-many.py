from collections import deque

for _ in range(int(input())):
    m, n = map(int, input().split())
    g = [input() for _ in range(m)]
    k, x1, y1, x2, y2 = map(int, input().split())
    seen, q, ok = set(), deque([(y1 - 1, x1 - 1, -1, 0)]), False
    while q and not ok:
        r, c, way, used = q.popleft()
        if used > k + 1:  # FAULT
            continue
        ok = (r, c) == (y2 - 1, x2 - 1)
        for d in range(4):
            a, b = r + (0, 1, 0, -1)[d], c + (1, 0, -1, 0)[d]
            state = (a, b, d, used + (way not in (-1, d)))
            if 0 <= a < m and 0 <= b < n and g[a][b] == "." and state not in seen:
                seen.add(state)
                q.append(state)
    print("yes" if ok else "no")
