#include <bits/stdc++.h>
using namespace std;
struct Cell {
    int row, col;
    auto operator<=>(const Cell &) const = default;
};
auto twice(integral auto value) { return 2 * value; }
int main() {
    vector<Cell> cells;
    cells.emplace_back(2, 1);
    cells.emplace_back(1, 4);
    ranges::sort(cells);
    set<Cell> seen(cells.begin(), cells.end());
    for (auto [row, col] : cells | views::reverse) cout << row << col;
    cout << seen.contains({1, 4}) << ssize(cells) << twice(4) << popcount(7u) << string("ab").starts_with("a") << endl;
}
