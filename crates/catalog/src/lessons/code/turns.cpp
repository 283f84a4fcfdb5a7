const int ORDER[] = {$};
`bool reachable`int fewestTurns`() {
  queue<Cell> q;
  q.push(start);
  best[start] = -1;  // the first ray is free
  while (!q.empty()` && best[q.front()] < k``) { @out-of-turns
    Cell at = q.front(); q.pop();
    for (int i = 0; i < 4; i++) {
      Cell to = step(at, ORDER[i]);
      for (; !wall[to]; to = step(to, ORDER[i])) {
        if (best[to] != NONE) continue;
        best[to] = best[at] + 1; @begun @spread
        q.push(to);
      }
    }
  }
  return best[goal]` != NONE``; @found @exhausted
}
