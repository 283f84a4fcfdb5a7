#include <cstdio>
#include <cstring>

char g[105][105];
int best[105][105], m, n, k, er, ec;
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};

bool go(int r, int c, int way, int turns) {
  if (r == er && c == ec) return true;
  for (int d = 0; d < 4; d++) {
    int a = r + dr[d], b = c + dc[d];
    int t = turns + (way >= 0 && way != d);
    if (g[a][b] != '.' || t > k) continue;
    if (best[a][b] <= t) continue;
    best[a][b] = t;
    if (go(a, b, d, t)) return true;
  }
  return false;
}

int main() {
  int cases, sr, sc;
  scanf("%d", &cases);
  while (cases--) {
    memset(g, 0, sizeof g);
    memset(best, 0x3f, sizeof best);
    scanf("%d %d", &m, &n);
    for (int r = 1; r <= m; r++) scanf("%s", g[r] + 1);
    scanf("%d %d %d %d %d", &k, &sc, &sr, &ec, &er);
    best[sr][sc] = 0;
    puts(go(sr, sc, -1, 0) ? "yes" : "no");
  }
}
