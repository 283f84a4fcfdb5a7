const int ORDER[] = {$};
bool go(Cell at, int facing, int turns) {
  if (best[at] <~ turns) return false; @skipped-lower @skipped-equal
  best[at] = turns;
  if (turns > k) return false; @over-limit
  if (at == goal) return true; @found
  if (turns == k && !inLine(at, goal)) return false; @off-line
  wall[at] = true;  // it is on the route @entered
  for (int i = 0; i < 4; i++) {
    int way = ORDER[i];
    Cell to = step(at, way);
    if (wall[to]) continue;
    if (go(to, way, turns + isTurn(facing, way)))
      return true;
  }
  wall[at] = false; @left
  return false;
}
bool reachable() { return go(start, -1, 0); } @exhausted
