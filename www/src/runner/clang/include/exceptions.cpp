// The run-time support for C++ exceptions, which the packaged library lacks. The site build compiles it once. A thrown
// object is never freed, because a run is short.

#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <typeinfo>

asm(".tagtype __cpp_exception i32\n.globl __cpp_exception\n__cpp_exception:");

// Tells the sandbox of a throw, so that it can describe one that nothing catches.
__attribute__((import_module("mazewalk"), import_name("thrown"))) void report_thrown(const char *what);

namespace {

// The library's own subclass of type_info, whose fifth virtual function matches a handler to an exception.
struct TypeInfo : std::type_info {
  virtual void unused_third() const = 0;
  virtual void unused_fourth() const = 0;
  virtual bool can_catch(const TypeInfo *thrown, void *&object) const = 0;
};

// Lies just before the thrown object.
struct alignas(16) Header {
  const TypeInfo *type;
  // The object as the matching handler sees it.
  void *adjusted;
};

Header *being_handled[64];
unsigned handled_count;

bool matches(const TypeInfo *handler, Header *thrown) {
  void *object = thrown + 1;
  if (handler && !handler->can_catch(thrown->type, object)) return false;
  thrown->adjusted = object;
  return true;
}

// Reads a LEB128 number.
intptr_t read_number(const uint8_t *&at, bool is_signed) {
  uintptr_t number = 0;
  unsigned shift = 0;
  do {
    number |= uintptr_t(*at & 0x7f) << shift;
    shift += 7;
  } while (*at++ & 0x80);
  return is_signed && (at[-1] & 0x40) ? number | ~uintptr_t(0) << shift : number;
}

}

extern "C" {

// A landing pad fills in the first two fields, and reads the number of the handler to run from the third.
struct { uintptr_t pad; const uint8_t *table; uintptr_t selector; } __wasm_lpad_context;

// The function's table lists a chain of handlers for each landing pad, and ends with their types in reverse order.
int _Unwind_CallPersonality(void *thrown) {
  const uint8_t omitted = 0xff;
  const uint8_t *at = __wasm_lpad_context.table + 1;
  __wasm_lpad_context.selector = 0;
  if (*at++ == omitted) return 0;
  intptr_t types_offset = read_number(at, false);
  const uint8_t *types_end = at++ + types_offset;
  intptr_t pads_length = read_number(at, false);
  const uint8_t *handlers = at + pads_length;
  intptr_t first_handler = 0;
  for (uintptr_t pad = 0; pad <= __wasm_lpad_context.pad; pad++) {
    read_number(at, false);
    first_handler = read_number(at, false);
  }
  for (at = first_handler ? handlers + first_handler - 1 : nullptr; at;) {
    intptr_t selector = read_number(at, true);
    const TypeInfo *type;
    if (selector > 0) memcpy(&type, types_end - selector * sizeof type, sizeof type);
    if (selector > 0 && matches(type, static_cast<Header *>(thrown))) {
      __wasm_lpad_context.selector = selector;
      break;
    }
    const uint8_t *link = at;
    intptr_t distance = read_number(at, true);
    at = distance ? link + distance : nullptr;
  }
  return 0;
}

void *__cxa_allocate_exception(size_t size) noexcept { return static_cast<Header *>(malloc(sizeof(Header) + size)) + 1; }

void __cxa_free_exception(void *) noexcept {}

void __cxa_throw(void *object, void *type, void *(*)(void *)) {
  Header *thrown = static_cast<Header *>(object) - 1;
  thrown->type = static_cast<const TypeInfo *>(type);
  bool is_standard = matches(static_cast<const TypeInfo *>(&typeid(std::exception)), thrown);
  report_thrown(is_standard ? static_cast<std::exception *>(thrown->adjusted)->what() : "");
  thrown->adjusted = object;
  __builtin_wasm_throw(0, thrown);
}

void *__cxa_get_exception_ptr(void *thrown) noexcept { return static_cast<Header *>(thrown)->adjusted; }

void *__cxa_begin_catch(void *thrown) noexcept {
  being_handled[handled_count++ % 64] = static_cast<Header *>(thrown);
  return __cxa_get_exception_ptr(thrown);
}

void __cxa_end_catch() { handled_count--; }

void __cxa_rethrow() { __builtin_wasm_throw(0, being_handled[(handled_count - 1) % 64]); }

}

// Replaces std::__libcpp_verbose_abort. The library was built without exceptions, and calls it where it would throw.
void abort_or_throw(const char *format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void abort_or_throw(const char *format, ...) {
  va_list values;
  va_start(values, format);
  auto names = [&](const char *type) { return !strncmp(format, type, strlen(type)) && strstr(format, "%s"); };
  if (names("invalid_argument")) throw std::invalid_argument(va_arg(values, const char *));
  if (names("out_of_range")) throw std::out_of_range(va_arg(values, const char *));
  if (names("length_error")) throw std::length_error(va_arg(values, const char *));
  vfprintf(stderr, format, values);
  abort();
}
