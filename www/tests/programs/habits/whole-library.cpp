#include <bits/stdc++.h>
using namespace std;
mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());
int main() {
    auto began = chrono::high_resolution_clock::now();
    mt19937_64 seeded(7);
    complex<double> turn(0, 1);
    valarray<int> row = {1, 2, 3};
    bitset<70> seen;
    seen[3] = seen[66] = 1;
    optional<int> none;
    cout << seeded() << ' ' << (turn * turn).real() << ' ' << (row * row).sum() << ' ' << __gcd(12, 18) << ' ' << __lg(1000);
    cout << ' ' << uniform_int_distribution<int>(4, 4)(rng) << ' ' << none.value_or(2) << ' ' << __builtin_popcountll(~0ULL);
    for (int at = seen._Find_first(); at < 70; at = seen._Find_next(at)) cout << ' ' << at;
    cout << ' ' << (chrono::duration_cast<chrono::hours>(chrono::high_resolution_clock::now() - began).count()) << endl;
}
