// It is right, and first floods the maze by a recursion as deep as the maze is large.
#include <cstdio>
#include <cstring>
char g[105][105];
int seen[105][105], fewest[105][105], dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
int flood(int r, int c, int spare) {
    if (spare) return flood(r, c, spare - 1) % 7 + flood(0, 0, 0);
    if (g[r][c] != '.' || seen[r][c]) return 0;
    seen[r][c] = 1;
    return flood(r, c + 1, 9) + flood(r, c - 1, 9) + flood(r + 1, c, 9) + flood(r - 1, c, 9) + 1;
}
int qr[10005], qc[10005];
int main() {
    int t, m, n, k, sr, sc, er, ec;
    for (scanf("%d", &t); t--;) {
        memset(g, 0, sizeof g);
        memset(seen, 0, sizeof seen);
        memset(fewest, 0, sizeof fewest);
        scanf("%d%d", &m, &n);
        for (int r = 1; r <= m; r++) scanf("%s", g[r] + 1);
        scanf("%d%d%d%d%d", &k, &sc, &sr, &ec, &er);
        if (flood(sr, sc, 0) < 0) return 1;
        int head = 0, tail = 1;
        qr[0] = sr, qc[0] = sc, fewest[sr][sc] = 1;
        for (; head < tail; head++)
            for (int d = 0; d < 4; d++)
                for (int r = qr[head], c = qc[head]; g[r][c] == '.'; r += dr[d], c += dc[d])
                    if (!fewest[r][c]) fewest[r][c] = fewest[qr[head]][qc[head]] + 1, qr[tail] = r, qc[tail++] = c;
        puts(seen[er][ec] && fewest[er][ec] <= k + 2 ? "yes" : "no");
    }
}
