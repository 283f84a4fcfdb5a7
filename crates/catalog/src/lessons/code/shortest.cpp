const int ORDER[] = {$};
int shortest() {
  vector<Cell> layer(1, start), next;
  dist[start] = 0; @begun
  while (dist[goal] == NONE) {
    for (size_t j = 0; j < layer.size(); j++)
      for (int i = 0; i < 4; i++) {
        Cell to = step(layer[j], ORDER[i]);
        if (wall[to] || dist[to] != NONE) continue;
        dist[to] = dist[layer[j]] + 1; @spread
        next.push_back(to);
      }
    if (next.empty()) return -1; @exhausted
    layer.swap(next);
    next.clear();
  }
  return dist[goal]` + 1``; @found
}
