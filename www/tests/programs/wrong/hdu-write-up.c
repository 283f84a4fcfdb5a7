#include <stdio.h>
#define INF 999999
char map[105][105];
int wan[105][105], dir[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
int n, m, k, ex, ey, flag;

void dfs(int x, int y, int last)
{
    int i, tx, ty;
    if (x == ex && y == ey) {
        if (wan[x][y] <= k) flag = 1;
        return;
    }
    if (wan[x][y] > k) return;
    for (i = 0; i < 4; i++) {
        tx = x + dir[i][0];
        ty = y + dir[i][1];
        if (tx < 0 || tx >= n || ty < 0 || ty >= m) continue;
        if (map[tx][ty] == '*' || wan[tx][ty] < wan[x][y]) continue;
        if (wan[tx][ty] <= wan[x][y] + (last != -1 && i != last)) // FAULT
            continue;
        wan[tx][ty] = wan[x][y];
        if (last != -1 && i != last) wan[tx][ty]++;
        dfs(tx, ty, i);
        if (flag) return;
    }
}

int main()
{
    int t, i, j, sx, sy;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &m);
        for (i = 0; i < n; i++) scanf("%s", map[i]);
        scanf("%d%d%d%d%d", &k, &sy, &sx, &ey, &ex);
        sx--, sy--, ex--, ey--;
        for (i = 0; i < 105; i++)
            for (j = 0; j < 105; j++)
                wan[i][j] = INF;
        flag = wan[sx][sy] = 0;
        dfs(sx, sy, -1);
        printf(flag ? "yes\n" : "no\n");
    }
    return 0;
}
