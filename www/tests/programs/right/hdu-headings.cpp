#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    while (cases--) {
        int m, n, k, sr, sc, er, ec;
        cin >> m >> n;
        vector<string> grid(m);
        for (auto &row : grid) cin >> row;
        cin >> k >> sc >> sr >> ec >> er;
        sr--, sc--, er--, ec--;
        vector<vector<array<int, 4>>> best(m, vector<array<int, 4>>(n, {99, 99, 99, 99}));
        deque<tuple<int, int, int>> todo;
        for (int d = 0; d < 4; d++) best[sr][sc][d] = 0, todo.emplace_back(sr, sc, d);
        const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
        auto open = [&](int r, int c) { return r >= 0 && c >= 0 && r < m && c < n && grid[r][c] == '.'; };
        while (!todo.empty()) {
            auto [r, c, way] = todo.front();
            todo.pop_front();
            for (int d = 0; d < 4; d++) {
                int a = r + dr[d], b = c + dc[d], turns = best[r][c][way] + (d != way);
                if (!open(a, b) || best[a][b][d] <= turns) continue;
                best[a][b][d] = turns;
                if (d == way) todo.emplace_front(a, b, d);
                else todo.emplace_back(a, b, d);
            }
        }
        cout << (*min_element(best[er][ec].begin(), best[er][ec].end()) <= k ? "yes" : "no") << '\n';
    }
}
