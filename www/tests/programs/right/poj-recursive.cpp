#include <stdio.h>
#include <string.h>
#define N 45
struct Point { int x, y, step; Point(int x = 0, int y = 0, int step = 0) : x(x), y(y), step(step) {} };
Point q[N * N];
char maze[N][N];
bool vis[N][N];
int w, h, dx[] = {0, -1, 0, 1}, dy[] = {-1, 0, 1, 0};

bool ok(int x, int y) { return x >= 0 && y >= 0 && x < h && y < w && maze[x][y] != '#'; }

int walk(int x, int y, int face, int hand) {
    if (maze[x][y] == 'E') return 1;
    for (int i = 0; i < 4; i++) {
        int d = (face + hand - i * hand + 8) % 4;
        if (ok(x + dx[d], y + dy[d])) return 1 + walk(x + dx[d], y + dy[d], d, hand);
    }
}

int bfs(int x, int y) {
    int front = 0, rear = 0;
    memset(vis, 0, sizeof(vis));
    q[rear++] = Point(x, y, 1);
    while (front < rear) {
        Point p = q[front++];
        if (maze[p.x][p.y] == 'E') return p.step;
        for (int d = 0; d < 4; d++) {
            int nx = p.x + dx[d], ny = p.y + dy[d];
            if (ok(nx, ny) && !vis[nx][ny]) {
                vis[nx][ny] = true;
                q[rear++] = Point(nx, ny, p.step + 1);
            }
        }
    }
}

int main() {
    int n, x, y;
    scanf("%d", &n);
    while (n--) {
        scanf("%d%d", &w, &h);
        for (int i = 0; i < h; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < w; j++)
                if (maze[i][j] == 'S') x = i, y = j;
        }
        int left = walk(x, y, 0, -1), right = walk(x, y, 0, 1);
        printf("%d %d %d\n", left, right, bfs(x, y));
    }
    return 0;
}
