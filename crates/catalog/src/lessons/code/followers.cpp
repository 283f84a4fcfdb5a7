// 0 north, 1 east, 2 south, 3 west
const int LEFT[] = {3, 0, 1, 2};
const int RIGHT[] = {1, 0, 3, 2};
int follow(int facing, const int turn[]) {
  int squares = 1;
  Cell at = start;
  while (at != goal) { @looped
    for (int i = 0; i < 4; i++) {
      int way = (facing + turn[i]) % 4;
      if (wall[step(at, way)]) continue; @stuck
      facing = way; @chose
      break;
    }
    at = step(at, facing);
    squares++;
  }
  return squares; @ended
}
