#include <bits/stdc++.h>
using namespace std;

int main() {
    uint ranges[2];
    cin >> ranges[0] >> ranges[1];
    ulong wide = ranges[0];
    cout << (wide << 40) + ranges[1] << '\n';
}
