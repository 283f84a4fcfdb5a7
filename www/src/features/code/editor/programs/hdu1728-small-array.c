#include <stdio.h>
#include <string.h>

char g[105][105];
int seen[100][100], m, n;
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
struct Cell { int r, c, turns; } queue[10005];

int fewest(int sr, int sc, int er, int ec) {
  int head = 0, tail = 0;
  queue[tail++] = (struct Cell){sr, sc, -1};
  while (head < tail) {
    struct Cell at = queue[head++];
    if (at.r == er && at.c == ec) return at.turns;
    for (int d = 0; d < 4; d++) {
      int a = at.r + dr[d], b = at.c + dc[d];
      for (; g[a][b] == '.'; a += dr[d], b += dc[d]) {
        if (seen[a][b]) continue;
        seen[a][b] = 1;
        queue[tail++] = (struct Cell){a, b, at.turns + 1};
      }
    }
  }
  return 99;
}

int main() {
  int cases, k, sr, sc, er, ec;
  scanf("%d", &cases);
  while (cases--) {
    memset(g, 0, sizeof g);
    memset(seen, 0, sizeof seen);
    scanf("%d %d", &m, &n);
    for (int r = 1; r <= m; r++) scanf("%s", g[r] + 1);
    scanf("%d %d %d %d %d", &k, &sc, &sr, &ec, &er);
    puts(fewest(sr, sc, er, ec) <= k ? "yes" : "no");
  }
  return 0;
}
