#include <stdio.h>

char grid[105][105];
int rows, cols, k;

/* From (r1, c1) to (r2, c2), counted from 0. */
int reaches(int r1, int c1, int r2, int c2) {
    return 0;
}

int main() {
    int cases, x1, y1, x2, y2;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &rows, &cols);
        for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
        scanf("%d %d %d %d %d", &k, &x1, &y1, &x2, &y2);
        puts(reaches(y1 - 1, x1 - 1, y2 - 1, x2 - 1) ? "yes" : "no");
    }
    return 0;
}
