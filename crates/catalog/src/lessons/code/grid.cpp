#include <deque>
#include <iostream>
#include <queue>
#include <stack>
#include <vector>
using namespace std;

// A cell is row * SIDE + col, both from 1, so walls lie all round the maze.
typedef int Cell;
const int SIDE = 102, NONE = 1 << 30;
enum { N, E, S, W };
const int STEP[] = {-SIDE, 1, SIDE, -1};

bool wall[SIDE * SIDE], seen[SIDE * SIDE];
int dist[SIDE * SIDE], best[SIDE * SIDE], bestFacing[SIDE * SIDE][4];
Cell start, goal;
int k;

struct State {
  Cell at;
  int facing, turns;
  State(Cell a, int f, int t) : at(a), facing(f), turns(t) {}
};

Cell step(Cell at, int way) { return at + STEP[way]; }
bool inLine(Cell a, Cell b) { return a / SIDE == b / SIDE || a % SIDE == b % SIDE; }
// Before its first move a route faces -1.
bool isTurn(int facing, int way) { return facing >= 0 && facing != way; }
bool isBack(int facing, int way) { return facing == (way + 2) % 4; }

void readGrid(int rows, int cols) {
  for (Cell at = 0; at < SIDE * SIDE; at++) {
    char c = '#';
    if (at / SIDE >= 1 && at / SIDE <= rows && at % SIDE >= 1 && at % SIDE <= cols) cin >> c;
    if (c == 'S') start = at;
    if (c == 'E') goal = at;
    wall[at] = c == '#' || c == '*';
    seen[at] = false;
    dist[at] = best[at] = NONE;
    for (int way = 0; way < 4; way++) bestFacing[at][way] = NONE;
  }
}

?
