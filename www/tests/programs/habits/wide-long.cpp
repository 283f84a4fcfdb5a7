#include <bits/stdc++.h>
using namespace std;
void show(long value) { cout << value << ' '; }
void show(long long value) { cout << value << ' '; }
int main() {
    long rows, cols;
    scanf("%ld %ld", &rows, &cols);
    unsigned long big = 1UL << 40;
    long long small = 5;
    vector<long> none;
    long long last = none.size() - 1;
    long double ratio = 2.5L;
    printf("%ld %lu %ld %d\n", rows * 3000000000L * cols, big, LONG_MAX, __builtin_popcountl(big - 1));
    printf("%d %d %lld %lu %lld 100%%ld\n", small, small + 1, none.size(), none.size(), last);
    printf("%.2Lf %d\n", ratio, (int)sizeof(long));
    cout << ratio / 2 << ' ' << max(none.size(), 1UL) << ' ' << stol("5000000000") << ' ';
    show(small);
}
