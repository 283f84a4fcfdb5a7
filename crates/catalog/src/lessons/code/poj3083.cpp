int main() {
  int mazes, rows, cols;
  for (cin >> mazes; mazes > 0; mazes--) {
    cin >> cols >> rows;
    readGrid(rows, cols);
    int facing = N;
    while (wall[step(start, facing)]) facing++;
    cout << follow(facing, LEFT) << " " << follow(facing, RIGHT) << " " << shortest() << endl;
  }
}
