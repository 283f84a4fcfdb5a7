const int ORDER[] = {$};
bool reachable() {
  queue<State> q;
  seen[start] = true;
  q.push(State(start, -1, 0)); @begun
  while (!q.empty()) {
    State s = q.front(); q.pop(); @taken
    if (s.at == goal) return true; @found
    for (int i = 0; i < 4; i++) {
      int way = ORDER[i];
      int turns = s.turns + isTurn(s.facing, way);
      State to(step(s.at, way), way, turns);
      if (wall[to.at] || isBack(s.facing, way)) continue;
      if (turns > k) continue; @over-limit
      if (seen[to.at]) continue; @seen
      seen[to.at] = true;
      q.push(to); @added
    }
  }
  return false; @exhausted
}
