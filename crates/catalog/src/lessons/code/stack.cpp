const int ORDER[] = {$};
int shortest() {
  stack<Cell> s;
  dist[start] = 0;
  s.push(start); @begun
  while (!s.empty()) {
    Cell at = s.top();
    if (at == goal) return dist[at]` + 1``; @found
    for (int i = 0; i < 4 && s.top() == at; i++) {
      Cell to = step(at, ORDER[i]);
      if (wall[to] || dist[to] != NONE) continue;
      dist[to] = dist[at] + 1;
      s.push(to); @entered
    }
    if (s.top() == at) s.pop(); @left
  }
  return -1; @exhausted
}
