#include <bits/stdc++.h>
using namespace std;
struct Node {
    int x, y, dir, turns;
    bool operator<(const Node &o) const { return turns > o.turns; }
};
int best[105][105][4], n, m, k;
string s[105];
const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};

bool solve(int sx, int sy, int tx, int ty) {
    priority_queue<Node> pq;
    memset(best, 0x3f, sizeof best);
    pq.push({sx, sy, -1, 0});
    while (pq.size()) {
        Node u = pq.top();
        pq.pop();
        if (u.x == tx && u.y == ty) return u.turns <= k;
        for (int i = 0; i < 4; i++) {
            int x = u.x + dx[i], y = u.y + dy[i];
            if (x < 0 || y < 0 || x >= n || y >= m || s[x][y] == '*') continue;
            int w = u.turns + (u.dir > 0 && u.dir != i); // FAULT
            if (w < best[x][y][i]) {
                best[x][y][i] = w;
                pq.push({x, y, i, w});
            }
        }
    }
    return false;
}

int main() {
    int T, a, b, c, d;
    for (cin >> T; T--;) {
        cin >> n >> m;
        for (int i = 0; i < n; i++) cin >> s[i];
        cin >> k >> a >> b >> c >> d;
        puts(solve(b - 1, a - 1, d - 1, c - 1) ? "yes" : "no");
    }
}
