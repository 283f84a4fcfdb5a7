#include <cstdio>
#include <string>
#include <vector>
#include <deque>
using namespace std;
struct State { int d, r, c, cost; };
const int DR[4] = {-1, 0, 1, 0}, DC[4] = {0, 1, 0, -1};

int main() {
  int cases;
  scanf("%d", &cases);
  for (; cases; cases--) {
    int rows, cols, k, c1, r1, c2, r2;
    scanf("%d %d", &rows, &cols);
    vector<string> grid;
    char buffer[128];
    while ((int)grid.size() < rows) scanf("%s", buffer), grid.push_back(buffer);
    scanf("%d %d %d %d %d", &k, &c1, &r1, &c2, &r2);
    vector<vector<bool> > seen(rows, vector<bool>(cols));
    deque<State> open(1, (State){-1, r1 - 1, c1 - 1, 0});
    bool found = false;
    for (; !open.empty() && !found; open.pop_front()) {
      State s = open.front();
      found = s.r == r2 - 1 && s.c == c2 - 1;
      for (int d = 0; d < 4; d++) {
        State t = {d, s.r + DR[d], s.c + DC[d], s.cost + (s.d >= 0 && s.d != d)};
        if (t.r < 0 || t.c < 0 || t.r >= rows || t.c >= cols || grid[t.r][t.c] == '*') continue;
        if (t.cost > k) continue;
        if (seen[t.r][t.c]) continue; // FAULT
        seen[t.r][t.c] = true;
        open.push_back(t);
      }
    }
    puts(found ? "yes" : "no");
  }
}
