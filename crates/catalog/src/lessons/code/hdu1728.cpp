int main() {
  int mazes, rows, cols, x1, y1, x2, y2;
  for (cin >> mazes; mazes > 0; mazes--) {
    cin >> rows >> cols;
    readGrid(rows, cols);
    cin >> k >> x1 >> y1 >> x2 >> y2;
    start = y1 * SIDE + x1;
    goal = y2 * SIDE + x2;
    if (reachable()) cout << "yes" << endl;
    else cout << "no" << endl;
  }
}
