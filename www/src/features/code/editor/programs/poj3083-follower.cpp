#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
vector<string> g;
bool seen[45][45];
int rows, cols, sr, sc;

bool isOpen(int r, int c) {
  return r >= 0 && r < rows && c >= 0 && c < cols && g[r][c] != '#';
}

// The squares from here to E.
int follow(int r, int c, int way, int hand) {
  if (g[r][c] == 'E') return 1;
  seen[r][c] = true;
  for (int i = 0; i < 4; i++) {
    int d = (way + hand - i * hand + 8) % 4;
    int a = r + dr[d], b = c + dc[d];
    if (!isOpen(a, b)) continue;
    if (seen[a][b]) continue;
    int rest = follow(a, b, d, hand);
    if (rest) return rest + 1;
  }
  return 0;
}

int shortest() {
  vector<vector<int> > dist(rows, vector<int>(cols, 0));
  queue<pair<int, int> > waiting;
  waiting.push(make_pair(sr, sc));
  dist[sr][sc] = 1;
  while (true) {
    int r = waiting.front().first, c = waiting.front().second;
    waiting.pop();
    if (g[r][c] == 'E') return dist[r][c];
    for (int way = 0; way < 4; way++) {
      int a = r + dr[way], b = c + dc[way];
      if (!isOpen(a, b) || dist[a][b]) continue;
      dist[a][b] = dist[r][c] + 1;
      waiting.push(make_pair(a, b));
    }
  }
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> cols >> rows;
    g.resize(rows);
    for (int r = 0; r < rows; r++) {
      cin >> g[r];
      if (g[r].find('S') != string::npos) sr = r, sc = g[r].find('S');
    }
    memset(seen, 0, sizeof seen);
    int left = follow(sr, sc, 0, -1);
    memset(seen, 0, sizeof seen);
    int right = follow(sr, sc, 0, 1);
    cout << left << " " << right << " " << shortest() << endl;
  }
}
