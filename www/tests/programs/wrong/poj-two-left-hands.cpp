#include <cstdio>
#include <cstring>
#include <queue>
#include <utility>
char g[50][50];
int d[50][50], w, h, sx, sy;
const int dx[4] = {-1, 0, 1, 0}, dy[4] = {0, 1, 0, -1};

int leftHand() {
    int x = sx, y = sy, dir = 0, steps = 1;
    while (g[x][y] != 'E') {
        dir = (dir + 3) % 4;
        while (g[x + dx[dir]][y + dy[dir]] == '#')
            dir = (dir + 1) % 4;
        x += dx[dir];
        y += dy[dir];
        steps++;
    }
    return steps;
}

int rightHand() {
    int x = sx, y = sy, dir = 0, steps = 1;
    while (g[x][y] != 'E') {
        dir = (dir + 3) % 4; // FAULT
        while (g[x + dx[dir]][y + dy[dir]] == '#')
            dir = (dir + 1) % 4; // FAULT
        x += dx[dir];
        y += dy[dir];
        steps++;
    }
    return steps;
}

int bfs() {
    std::queue<std::pair<int, int> > q;
    memset(d, 0, sizeof d);
    d[sx][sy] = 1;
    q.push(std::make_pair(sx, sy));
    for (;; q.pop()) {
        int x = q.front().first, y = q.front().second;
        if (g[x][y] == 'E') return d[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (g[nx][ny] == '#' || d[nx][ny]) continue;
            d[nx][ny] = d[x][y] + 1;
            q.push(std::make_pair(nx, ny));
        }
    }
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        scanf("%d%d", &w, &h);
        memset(g, '#', sizeof g);
        for (int i = 1; i <= h; i++)
            for (int j = 1; j <= w; j++) {
                scanf(" %c", &g[i][j]);
                if (g[i][j] == 'S') sx = i, sy = j;
            }
        int a = leftHand();
        int b = rightHand();
        printf("%d %d %d\n", a, b, bfs());
    }
}
