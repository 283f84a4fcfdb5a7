// Counts the lakes of `W`, and prints the size of the largest.
#include <cstdio>
#include <queue>
using namespace std;
struct Cell { int r, c; };
char field[105][105];
int label[105][105];
int rows, cols, lakes, largest;
int dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};

int flood(int r, int c) {
  queue<Cell> open;
  open.push({r, c});
  label[r][c] = lakes;
  int size = 0;
  while (!open.empty()) {
    Cell at = open.front();
    open.pop();
    size++;
    for (int d = 0; d < 4; d++) {
      int a = at.r + dr[d], b = at.c + dc[d];
      if (a < 0 || b < 0 || a >= rows || b >= cols) continue;
      if (field[a][b] == 'W' && !label[a][b]) {
        label[a][b] = lakes;
        open.push({a, b});
      }
    }
  }
  return size;
}

int main() {
  scanf("%d %d", &rows, &cols);
  for (int r = 0; r < rows; r++) scanf("%s", field[r]);
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      if (field[r][c] == 'W' && !label[r][c]) {
        lakes++;
        int size = flood(r, c);
        if (size > largest) largest = size;
      }
  printf("%d\n", lakes);
  printf("%d\n", largest);
}
