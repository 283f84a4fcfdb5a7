#include <algorithm>
#include <cstdio>
#include <iostream>
using namespace std;
char line[20];
int requires = 2;
struct Cell {
    int cost;
    bool operator<(const Cell &other) { return cost < other.cost; }
} cells[3] = {{3}, {1}, {2}};
twice(int value) { return 2 * value; }
main() {
    int rows, cols;
    cin >> rows >> cols >> line + 1;
    int steps[rows][cols] = {}, first[rows] = {4};
    bool seen[rows + 1][cols + 1] = {{false}};
    sort(cells, cells + 3);
    printf("%s %d %d %d %d %d %d\n", line + 1, steps[1][2], first[0], first[1], seen[2][3], cells[0].cost, twice(requires));
}
