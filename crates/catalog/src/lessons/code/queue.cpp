const int ORDER[] = {$};
int shortest() {
  queue<Cell> q;
  dist[start] = 0;
  q.push(start); @begun
  while (!q.empty()) {
    Cell at = q.front(); q.pop(); @taken
    if (at == goal) return dist[at]` + 1``; @found
    for (int i = 0; i < 4; i++) {
      Cell to = step(at, ORDER[i]);
      if (wall[to] || dist[to] != NONE) continue; @seen
      dist[to] = dist[at] + 1;
      q.push(to); @added
    }
  }
  return -1; @exhausted
}
