#include <stdio.h>
#include <string.h>
char maze[42][42];
int W, H, done, total, far[42][42];
int step[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

void hand(int r, int c, int face, int side, int count) {
    int i;
    if (maze[r][c] == 'E') {
        done = 1;
        total = count;
        return;
    }
    for (i = -1; i < 3 && !done; i++) {
        int way = (face + side * i + 8) % 4;
        int nr = r + step[way][0], nc = c + step[way][1];
        if (nr < 0 || nc < 0 || nr >= H || nc >= W) continue;
        if (maze[nr][nc] != '#')
            hand(nr, nc, way, side, count + 1);
    }
}

int nearest(int r, int c) {
    int q[1700], top = 1, i;
    memset(far, 0, sizeof far);
    q[0] = r * W + c, far[r][c] = 1;
    for (;;) {
        top--;
        r = q[top] / W, c = q[top] % W;
        if (maze[r][c] == 'E') return far[r][c];
        for (i = 0; i < 4; i++) {
            int nr = r + step[i][0], nc = c + step[i][1];
            if (nr < 0 || nc < 0 || nr >= H || nc >= W || maze[nr][nc] == '#' || far[nr][nc]) continue;
            far[nr][nc] = far[r][c] + 1; /* FAULT shows here, as q is a stack */
            q[top++] = nr * W + nc;
        }
    }
}

int main() {
    int n, i, r, c, side;
    for (scanf("%d", &n); n--;) {
        scanf("%d%d", &W, &H);
        for (i = 0; i < H; i++) {
            scanf("%s", maze[i]);
            if (strchr(maze[i], 'S')) r = i, c = strchr(maze[i], 'S') - maze[i];
        }
        for (side = 1; side >= -1; side -= 2) {
            done = 0;
            hand(r, c, 0, side, 1);
            printf("%d ", total);
        }
        printf("%d\n", nearest(r, c));
    }
    return 0;
}
