#include <stdio.h>

char grid[45][45];
int rows, cols;

/* From 'S' to 'E'. The hand is -1 for the left, and 1 for the right. */
int follow(int hand) {
    return 0;
}

int shortest() {
    return 0;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &cols, &rows);
        for (int r = 0; r < rows; r++) scanf("%s", grid[r]);
        printf("%d %d %d\n", follow(-1), follow(1), shortest());
    }
    return 0;
}
