// Prints each element as the debugger should name it, and its value.
#include <bits/stdc++.h>
using namespace std;
struct Node { int cost; bool seen; };
int global[1005][1005];
long long cube[4][4][2];
Node nodes[3][3];
struct Board {
  vector<vector<int>> member{3, vector<int>(3, -1)};
  void set(int r, int c, int value) { member[r][c] = value; }
};
void byPointer(char rows[][4], int r, int c) { rows[r][c] = 'a' + r + c; }
void byReference(vector<string> &rows, int r, int c) { rows[r][c] = 'k' + r * c; }
int main() {
  char local[3][4] = {"...", "...", "..."};
  vector<string> text(3, "###");
  vector<vector<bool>> bits(3, vector<bool>(3));
  array<array<double, 3>, 3> fixed{};
  int **heap = new int *[3];
  for (int r = 0; r < 3; r++) heap[r] = new int[3]();
  vector<int> flat(9);
  map<pair<int, int>, int> keyed;
  Board board;
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 3; c++) {
      global[r + 1][c + 1] = r * 10 + c + 1;
      cube[r][c][r % 2] = 5000000000LL + c;
      nodes[r][c].cost = r - c;
      byPointer(local, r, c);
      byReference(text, r, c);
      bits[r][c] = r == c;
      fixed[r][c] = r + 0.5;
      heap[r][c] = c * c;
      flat[r * 3 + c] = 9 - r;
      keyed[{r - 1, c}] = r + 7;
      board.set(r, c, r * c);
    }
  for (int r = 0; r < 3; r++)
    for (int c = 0; c < 3; c++) {
      printf("global[%d][%d]=%d\n", r + 1, c + 1, global[r + 1][c + 1]);
      printf("cube[%d][%d][1]=%lld\n", r, c, cube[r][c][1]);
      printf("nodes[%d][%d].cost=%d\n", r, c, nodes[r][c].cost);
      printf("local[%d][%d]='%c'\n", r, c, local[r][c]);
      printf("text[%d][%d]='%c'\n", r, c, text[r][c]);
      printf("bits[%d][%d]=%s\n", r, c, bits[r][c] ? "true" : "false");
      printf("fixed[%d][%d]=%g\n", r, c, fixed[r][c]);
      printf("heap[%d][%d]=%d\n", r, c, heap[r][c]);
      printf("flat[%d]=%d\n", r * 3 + c, flat[r * 3 + c]);
      printf("keyed[%d, %d]=%d\n", r - 1, c, keyed[{r - 1, c}]);
      printf("board.member[%d][%d]=%d\n", r, c, board.member[r][c]);
    }
}
