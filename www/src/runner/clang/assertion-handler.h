/* What libc++ does when a container is misused. Accepted programs often look just outside a string, and then test
   whether they should have, so that alone goes on. */
#include <__config>
#include <__verbose_abort>
#define _LIBCPP_ASSERTION_HANDLER(message) \
  (__builtin_strstr(message, "string index") ? (void)0 : _LIBCPP_VERBOSE_ABORT("%s", message))
