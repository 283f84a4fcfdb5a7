#include <stdio.h>
char g[102][102];
int turn[102][102], m, n, k, ex, ey, found;
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
dfs(int x, int y, int new)
{
    int i, a, b, t;
    if (x == ex && y == ey) { found = 1; return; }
    if (turn[x][y] == k && x != ex && y != ey) return;
    for (i = 0; i < 4 && !found; i++) {
        a = x + dx[i];
        b = y + dy[i];
        if (a < 1 || b < 1 || a > m || b > n || g[a][b] == '*') continue;
        t = turn[x][y] + (new != -1 && new != i);
        if (t > k || t > turn[a][b]) continue;
        turn[a][b] = t;
        g[x][y] = '*';
        dfs(a, b, i);
        g[x][y] = '.';
    }
}
main()
{
    int t, i, j, sx, sy;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &m, &n);
        for (i = 1; i <= m; i++)
            for (j = 1; j <= n; j++) {
                scanf(" %c", &g[i][j]);
                turn[i][j] = 9999;
            }
        scanf("%d%d%d%d%d", &k, &sy, &sx, &ey, &ex);
        found = turn[sx][sy] = 0;
        dfs(sx, sy, -1);
        puts(found ? "yes" : "no");
    }
}
