// The names here are all the library's too.
#include "stdafx.h"
#include <iostream>
#include <cmath>
#include <queue>
#include <vector>
#include <windows.h>
using namespace std;
char map[105][105];
int visit[105][105], move[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
int x1, y1, x2, y2, m, n, time;
__int64 k;
struct node { int x, y, step; } start, end;

int mark(int x, int y) { visit[x][y] = 1; }

bool bfs() {
    queue<node> q;
    vector<int> unused(1);
    time = unused.end() - unused.begin();
    start.x = y1 - 1; start.y = x1 - 1; start.step = -1;
    end.x = y2 - 1; end.y = x2 - 1;
    q.push(start);
    mark(start.x, start.y);
    while (!q.empty()) {
        node now = q.front(), next;
        q.pop();
        if (now.x == end.x && now.y == end.y) return now.step <= k;
        for (register int i = 0; i < 4; i++) {
            next.x = now.x + move[i][0];
            next.y = now.y + move[i][1];
            next.step = now.step + 1;
            while (map[next.x][next.y] == '.' && next.x >= 0 && next.y >= 0 && next.x < m && next.y < n) {
                if (!visit[next.x][next.y]) {
                    mark(next.x, next.y);
                    q.push(next);
                }
                next.x += move[i][0];
                next.y += move[i][1];
            }
        }
    }
    return false;
}

void main() {
    if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);
    int t;
    scanf_s("%d", &t);
    while (t--) {
        scanf("%d%d", &m, &n);
        getchar();
        for (int i = 0; i < m; i++) gets(map[i]);
        scanf("%I64d%d%d%d%d", &k, &x1, &y1, &x2, &y2);
        memset(visit, 0, sizeof(visit));
        cout << (bfs() ? "yes" : "no") << endl;
    }
    system("pause");
}
