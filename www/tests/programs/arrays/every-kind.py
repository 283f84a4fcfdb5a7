# Prints each element as the debugger should name it, and its value.
class Board:
    def __init__(self):
        self.member = [[-1] * 3 for _ in range(3)]

    def put(self, r, c, value):
        self.member[r][c] = value


def by_parameter(rows, r, c):
    rows[r][c] = chr(97 + r + c)


letters = [list('...') for _ in range(3)]
text = ['#.#', '..#', 'S.E']
shared = [[0] * 3] * 3
cube = [[[float('inf')] * 2 for _ in range(3)] for _ in range(3)]
flat = [0] * 9
keyed = {}
board = Board()
for r in range(3):
    for c in range(3):
        by_parameter(letters, r, c)
        shared[r][c] += 1
        cube[r][c][r % 2] = 10**12 + c
        flat[r * 3 + c] = 9 - r
        keyed[r - 1, c] = r + 7
        board.put(r, c, r * c)
for r in range(3):
    for c in range(3):
        print(f'letters[{r}][{c}]={letters[r][c]!r}')
        print(f'text[{r}][{c}]={text[r][c]!r}')
        print(f'shared[{r}][{c}]={shared[r][c]}')
        print(f'cube[{r}][{c}][1]={cube[r][c][1]}')
        print(f'flat[{r * 3 + c}]={flat[r * 3 + c]}')
        print(f'keyed[{r - 1}, {c}]={keyed[r - 1, c]}')
        print(f'board.member[{r}][{c}]={board.member[r][c]}')
