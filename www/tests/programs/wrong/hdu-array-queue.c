#include <stdio.h>
#include <string.h>
int qx[10100], qy[10100], step[102][102];
char a[102][102];
int mx[] = {1, 0, -1, 0}, my[] = {0, 1, 0, -1};
int main(void) {
    int T, m, n, k, x1, y1, x2, y2, head, tail, i, x, y;
    scanf("%d", &T);
    while (T--) {
        memset(a, '*', sizeof a);
        memset(step, -1, sizeof step);
        scanf("%d %d", &m, &n);
        for (y = 1; y <= m; y++)
            for (x = 1; x <= n; x++)
                scanf(" %c", &a[x][y]);
        scanf("%d %d %d %d %d", &k, &x1, &y1, &x2, &y2);
        head = tail = 0;
        qx[tail] = x1;
        qy[tail++] = y1;
        step[x1][y1] = 0;
        while (head < tail) {
            for (i = 0; i < 4; i++) {
                x = qx[head] + mx[i];
                y = qy[head] + my[i];
                while (a[x][y] == '.' && step[x][y] < 0) { // FAULT
                    step[x][y] = step[qx[head]][qy[head]] + 1;
                    qx[tail] = x;
                    qy[tail++] = y;
                    x += mx[i];
                    y += my[i];
                }
            }
            head++;
        }
        puts(step[x2][y2] >= 0 && step[x2][y2] <= k + 1 ? "yes" : "no");
    }
    return 0;
}
