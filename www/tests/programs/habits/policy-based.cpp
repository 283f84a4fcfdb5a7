#pragma GCC optimize("O3")
#pragma GCC target("sse4.2")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <tr1/unordered_map>
using namespace std;
using namespace __gnu_pbds;
template <class T> using ordered_set = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
int main() {
    ordered_set<pair<int, int>> cells;
    tree<int, null_type, less_equal<int>, rb_tree_tag, tree_order_statistics_node_update> bag;
    tree<int, char, less<int>, rb_tree_tag, tree_order_statistics_node_update> names;
    gp_hash_table<int, int> counts;
    tr1::unordered_map<int, int> old;
    for (int value : {5, 3, 5, 9}) cells.insert({value, 1}), bag.insert(value), counts[value]++, names[value] = 'x', old[value]++;
    cout << cells.order_of_key({9, 0}) << cells.find_by_order(1)->first << bag.size() << bag.order_of_key(9);
    cout << counts[5] << names.order_of_key(6) << old[5] << endl;
}
