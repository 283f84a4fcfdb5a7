/* GCC's policy-based containers, on top of the standard ones. Order statistics take linear time here. */
#ifndef MAZEWALK_PB_DS
#define MAZEWALK_PB_DS

namespace __gnu_pbds {
struct null_type {};
typedef null_type null_mapped_type;
struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
struct pairing_heap_tag {};
struct binary_heap_tag {};
struct binomial_heap_tag {};
struct thin_heap_tag {};
template <class...> struct tree_order_statistics_node_update {};
template <class...> struct null_node_update {};

template <class Key, class Value, class Set, class Map>
using set_or_map = std::conditional_t<std::is_same_v<Value, null_type>, Set, Map>;

template <class Key, class Value, class Less = std::less<Key>, class Tag = rb_tree_tag,
          template <class...> class Update = null_node_update>
struct tree : set_or_map<Key, Value, std::set<Key, Less>, std::map<Key, Value, Less>> {
  auto find_by_order(size_t order) { return order < this->size() ? std::next(this->begin(), order) : this->end(); }
  /* With less_equal, which programs use for a multiset, this also counts the keys that are strictly less. */
  size_t order_of_key(const Key &key) const {
    size_t order = 0;
    for (const auto &entry : *this) {
      if (Less()(key, key_of(entry)) || !Less()(key_of(entry), key)) break;
      order++;
    }
    return order;
  }

private:
  static const Key &key_of(const Key &key) { return key; }
  static const Key &key_of(const std::pair<const Key, Value> &entry) { return entry.first; }
};

template <class Key, class Value, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
struct gp_hash_table
    : set_or_map<Key, Value, std::unordered_set<Key, Hash, Equal>, std::unordered_map<Key, Value, Hash, Equal>> {};

template <class Key, class Value, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>>
struct cc_hash_table : gp_hash_table<Key, Value, Hash, Equal> {};

template <class Value, class Less = std::less<Value>, class Tag = pairing_heap_tag>
struct priority_queue : std::priority_queue<Value, std::vector<Value>, Less> {
  void clear() { this->c.clear(); }
};
}

#endif
