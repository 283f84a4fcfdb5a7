#include <bits/stdc++.h>
using namespace std;
struct Found { int steps; };
struct Noisy { ~Noisy() { cout << '~'; } };
void search(int depth) {
    Noisy noisy;
    if (depth == 3) throw Found{depth};
    search(depth + 1);
}
int main() {
    vector<int> row(2);
    try { search(0); } catch (int) { cout << "int"; } catch (const Found &found) { cout << found.steps; }
    try { row.at(2) = 1; } catch (const exception &) { cout << " outside"; }
    try { stoi("x"); } catch (const invalid_argument &) { cout << " invalid"; }
    try {
        try { throw 7; } catch (...) { cout << " again"; throw; }
    } catch (int value) { cout << value; }
    try { throw "text"; } catch (const char *text) { cout << text << endl; }
}
