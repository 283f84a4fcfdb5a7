/* What GCC's C++ library has beyond the standard. */

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd<T>(b, a % b); }
template <class T> constexpr T __lg(T n) { return n == 0 ? T(-1) : T(63 - __builtin_clzll(n)); }

/* C++20 dropped reading into a pointer, as in `cin >> s + 1`. */
template <class Pointer> requires is_same_v<remove_cvref_t<Pointer>, char *>
istream &operator>>(istream &in, Pointer &&to) {
  string word;
  if (in >> word) memcpy(to, word.c_str(), word.size() + 1);
  return in;
}

/* A member cannot be added to bitset, so `bits._Find_next(i)` becomes `bits.operator<<(0)->*__find_from{i + 1}`. */
struct __find_from { size_t first; };
template <size_t size> size_t operator->*(const bitset<size> &bits, __find_from from) {
  while (from.first < size && !bits[from.first]) from.first++;
  return from.first < size ? from.first : size;
}
#define _Find_first() operator<<(0)->*std::__find_from{0}
#define _Find_next(at) operator<<(0)->*std::__find_from{size_t(at) + 1}
}

namespace __gnu_cxx {}
