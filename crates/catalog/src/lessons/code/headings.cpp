const int ORDER[] = {$};
bool reachable() {
  deque<State> q(1, State(start, -1, 0)); @begun
  while (!q.empty()) {
    State s = q.front(); q.pop_front(); @taken
    if (s.at == goal) return true; @found
    for (int i = 0; i < 4; i++) {
      int way = ORDER[i];
      int turns = s.turns + isTurn(s.facing, way);
      State to(step(s.at, way), way, turns);
      if (wall[to.at] || isBack(s.facing, way)) continue;
      if (turns > k) continue; @over-limit
      if (bestFacing[to.at][way] <= turns) continue; @no-better
      bestFacing[to.at][way] = turns;
      if (turns > s.turns) q.push_back(to); @added
      else q.push_front(to); @added-first
    }
  }
  return false; @exhausted
}
