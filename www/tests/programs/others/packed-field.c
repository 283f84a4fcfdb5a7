#include <stdio.h>
char g[105][105];
int best[105][105], qr[10005], qc[10005], n, head, tail;
int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++) {
        scanf("%s", g[r]);
        for (int c = 0; c < n; c++)
            if (g[r][c] == 'A') qr[0] = r, qc[0] = c, tail = 1, best[r][c] = 1;
    }
    while (head < tail) {
        int r = qr[head], c = qc[head];
        head++;
        if (g[r][c] == 'B') return printf("%d\n", best[r][c] - 2), 0;
        for (int d = 0; d < 4; d++)
            for (int y = r + dr[d], x = c + dc[d]; y >= 0 && x >= 0 && y < n && x < n && g[y][x] != 'x'; y += dr[d], x += dc[d]) {
                if (best[y][x]) continue;
                best[y][x] = best[r][c] + 1;
                qr[tail] = y, qc[tail] = x;
                tail++;
            }
    }
    puts("-1");
    return 0;
}
