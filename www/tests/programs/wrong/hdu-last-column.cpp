#include <iostream>
#include <cstring>
#include <queue>
using namespace std;
struct node { int x, y, turn; };
char mp[110][110];
bool vis[110][110];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int m, n, k, sx, sy, ex, ey;

bool check(int x, int y)
{
    return x >= 1 && x <= m && y >= 1 && y < n && mp[x][y] == '.'; // FAULT
}

bool bfs()
{
    queue<node> q;
    node now, nxt;
    now.x = sx; now.y = sy; now.turn = -1;
    vis[sx][sy] = true;
    q.push(now);
    while (!q.empty())
    {
        now = q.front();
        q.pop();
        if (now.x == ex && now.y == ey && now.turn <= k) return true;
        for (int i = 0; i < 4; i++)
        {
            nxt.x = now.x + dx[i];
            nxt.y = now.y + dy[i];
            nxt.turn = now.turn + 1;
            while (check(nxt.x, nxt.y))
            {
                if (!vis[nxt.x][nxt.y])
                {
                    vis[nxt.x][nxt.y] = true;
                    q.push(nxt);
                }
                nxt.x += dx[i];
                nxt.y += dy[i];
            }
        }
    }
    return false;
}

int main()
{
    int t;
    cin >> t;
    while (t--)
    {
        cin >> m >> n;
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++)
                cin >> mp[i][j];
        cin >> k >> sy >> sx >> ey >> ex;
        memset(vis, 0, sizeof(vis));
        cout << (bfs() ? "yes" : "no") << endl;
    }
}
