#include <bits/stdc++.h>
using namespace std;
int n, m;
string g[1005];
int dist[1005][1005], from[1005][1005];
int dr[] = {0, 1, 0, -1}, dc[] = {-1, 0, 1, 0};
int main() {
    cin >> n >> m;
    int sr = 0, sc = 0, er = 0, ec = 0;
    for (int r = 0; r < n; r++) {
        cin >> g[r];
        for (int c = 0; c < m; c++) {
            if (g[r][c] == 'A') sr = r, sc = c;
            if (g[r][c] == 'B') er = r, ec = c;
        }
    }
    queue<pair<int, int>> q;
    q.push({sr, sc});
    dist[sr][sc] = 1;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            if (g[nr][nc] == '#' || dist[nr][nc]) continue;
            dist[nr][nc] = dist[r][c] + 1;
            from[nr][nc] = d;
            q.push({nr, nc});
        }
    }
    if (!dist[er][ec]) {
        cout << "NO\n";
        return 0;
    }
    string route;
    while (er != sr || ec != sc) {
        int d = from[er][ec];
        route += "LDRU"[d];
        er -= dr[d], ec -= dc[d];
    }
    reverse(route.begin(), route.end());
    cout << "YES\n" << route.size() << "\n" << route << "\n";
}
