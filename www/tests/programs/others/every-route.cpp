// Laser Phones. It goes on from a cell whenever it arrives with no more turns than before, which is right but slow.
#include <cstdio>
#include <cstring>
char grid[105][105];
int rows, cols, best[105][105][4], fewest = 1 << 30, dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
void go(int r, int c, int heading, int turns) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] == '*' || turns >= fewest) return;
    if (turns > best[r][c][heading]) return;
    best[r][c][heading] = turns;
    if (grid[r][c] == 'C') fewest = turns;
    for (int turn = 0; turn < 4; turn++) {
        int next = (heading + turn) % 4;
        if (turn != 2) go(r + dr[next], c + dc[next], next, turns + (turn > 0));
    }
}
int main() {
    scanf("%d %d", &cols, &rows);
    for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
    memset(best, 63, sizeof best);
    int at = 0;
    while (grid[at / cols][at % cols] != 'C') at++;
    grid[at / cols][at % cols] = '.';
    for (int heading = 0; heading < 4; heading++) go(at / cols, at % cols, heading, 0);
    printf("%d\n", fewest);
}
