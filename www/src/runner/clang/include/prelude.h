/* Read before every program: the usual headers, and what the old judges' compilers had. */

/* The C library has functions with these names, which programs use for variables. */
#define y0 library_y0
#define y1 library_y1
#define yn library_yn
#define j0 library_j0
#define j1 library_j1
#define jn library_jn
#define index library_index
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#undef y0
#undef y1
#undef yn
#undef j0
#undef j1
#undef jn
#undef index

#ifdef __cplusplus
/* GCC's sort() accepts an operator< that is not const, so the library's default comparison is replaced. */
#define __less library_less
#include <__algorithm/comp.h>
#undef __less
_LIBCPP_BEGIN_NAMESPACE_STD
template <class Left = void, class Right = Left> struct __less {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD

/* The clocks alone, because all of <chrono> is very large. */
#include <__chrono/duration.h>
#include <__chrono/high_resolution_clock.h>
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "gnu.h"
#endif

/* A long has 32 bits here, so the source is rewritten to use long long. These go with it. */
#include <limits.h>
#undef LONG_MAX
#undef LONG_MIN
#undef ULONG_MAX
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN
#define ULONG_MAX ULLONG_MAX

/* Stands in for an argument of scanf that is not an address, and ends the run. */
__attribute__((import_module("mazewalk"), import_name("missingAddress"))) void *mazewalk_missing_address(int line);

#define __int64 long long
#define _int64 long long
#define _tmain main
#define _TCHAR char
#define system(command) 0
#define getch() 0
#define _getch() 0
#define gets mazewalk_gets
#define gets_s(line, ...) mazewalk_gets(line)
#define scanf_s mazewalk_scanf_s
#define printf_s printf
#define freopen_s(result, ...) (*(result) = freopen(__VA_ARGS__), 0)

static inline char *mazewalk_gets(char *line) {
  char *end = line;
  int next;
  while ((next = getchar()) != EOF && next != '\n') *end++ = (char)next;
  if (next == EOF && end == line) return NULL;
  *end = 0;
  return line;
}

/* scanf_s takes a size after each text pointer, which is skipped here. */
static inline int mazewalk_scanf_s(const char *format, ...) {
  void *to[12] = {0};
  const char *at = format;
  int count = 0;
  va_list rest;
  va_start(rest, format);
  while (count < 12 && (at = strchr(at, '%')) != NULL && *++at) {
    if (*at == '%' || *at == '*') {
      at++;
      continue;
    }
    at += strspn(at, "0123456789hl");
    to[count++] = va_arg(rest, void *);
    if (*at == 's' || *at == 'c' || *at == '[') (void)va_arg(rest, unsigned);
  }
  va_end(rest);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]);
}
