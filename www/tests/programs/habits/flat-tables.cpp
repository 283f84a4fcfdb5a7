#include <algorithm>
#include <cstdio>
using namespace std;
#define SET(table, value) fill(table[0], table[0] + N * N, value)
const int N = 9;
int one[N][N], two[N][N], three[N][N];
int zero() { return 0; }
int large[2000][2000] = {1}, other[3] = {7};
int main() {
    fill(one[0], one[0] + N * N, 5);
    SET(two, 6);
    for (int at = 0; at < N * N; at++) three[0][at] = 7;
    for (int col = 0; col <= N; col++)
        if (one[1][col] == 5 && col < N) other[1]++;
    printf("%d ", other[1]);
    printf("%d %d %d %d %d %d\n", one[8][8], two[8][8], three[0][8], large[0][0], large[1999][1], other[zero()]);
}
