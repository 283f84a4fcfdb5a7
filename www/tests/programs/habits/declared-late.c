#include <stdio.h>
#include <sys/resource.h>
long total;
main() {
    int rows, cols;
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    scanf("%d %d", &rows, &cols);
    int seen[rows][cols];
    add(rows, cols);
    printf("%ld %d %.1Lf\n", total, twice(4), 1.5L);
    return 0;
}
void add(int rows, int cols) { total = 3000000000L * rows * cols; }
twice(value) { return 2 * value; }
