/* Reads a solution's arguments as JSON, calls it, and prints its result. */

namespace mazewalk_harness {

inline std::string token() {
  std::string text;
  if (std::cin.peek() == '"') {
    std::cin >> std::quoted(text);
    return text;
  }
  while (!std::strchr(",]\n", std::cin.peek()) && std::cin.peek() != EOF) text += static_cast<char>(std::cin.get());
  return text;
}

[[noreturn]] inline void refuse() {
  std::fputs("mazewalk: an argument has the wrong type\n", stderr);
  std::exit(2);
}

inline void parse(std::string &value) { value = token(); }
inline void parse(char &value) { value = token()[0]; }
inline void parse(bool &value) { value = token() == "true"; }

template <class Number> std::enable_if_t<std::is_arithmetic<Number>::value> parse(Number &value) {
  if (!(std::istringstream(token()) >> value)) refuse();
}

template <class Item> void parse(std::vector<Item> &items) {
  if (std::cin.get() != '[') refuse();
  while (std::cin.peek() != ']') {
    if (!items.empty() && std::cin.get() != ',') refuse();
    Item item;
    parse(item);
    items.push_back(item);
  }
  std::cin.get();
}

inline void show(std::ostream &out, const std::string &value) { out << std::quoted(value); }
inline void show(std::ostream &out, char value) { show(out, std::string(1, value)); }
inline void show(std::ostream &out, bool value) { out << (value ? "true" : "false"); }

template <class Number> std::enable_if_t<std::is_arithmetic<Number>::value> show(std::ostream &out, Number value) {
  out << std::fixed << std::setprecision(5) << value;
}

template <class Item> void show(std::ostream &out, const std::vector<Item> &items) {
  out << '[';
  for (std::size_t at = 0; at < items.size(); at++) {
    if (at) out << ',';
    show(out, static_cast<const Item &>(items[at]));
  }
  out << ']';
}

template <class Argument> Argument argument() {
  Argument value;
  parse(value);
  if (std::cin.get() != '\n') refuse();
  return value;
}

template <class Result, class... Arguments, class Call> int run_with(Call call) {
  std::tuple<std::decay_t<Arguments>...> arguments{argument<std::decay_t<Arguments>>()...};
  std::ostringstream out;
  std::cout.rdbuf(std::cerr.rdbuf());
  if constexpr (std::is_void<Result>::value) {
    std::apply(call, arguments);
    show(out, std::get<0>(arguments));
  } else {
    show(out, std::apply(call, arguments));
  }
  std::fputs((out.str() + "\n").c_str(), stdout);
  return 0;
}

template <class Result, class... Arguments> int run(Result (*method)(Arguments...)) {
  return run_with<Result, Arguments...>(method);
}

template <class Result, class... Arguments> int run(Result (Solution::*method)(Arguments...)) {
  Solution *solution = new Solution();
  return run_with<Result, Arguments...>([=](auto &...values) { return (solution->*method)(values...); });
}

template <class Result, class... Arguments> int run(Result (Solution::*method)(Arguments...) const) {
  Solution *solution = new Solution();
  return run_with<Result, Arguments...>([=](auto &...values) { return (solution->*method)(values...); });
}

}

int main() { return mazewalk_harness::run(&Solution::METHOD); }
