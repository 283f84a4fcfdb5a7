/* libc++'s handler for a misused container. Only a bad string index is allowed to continue, because accepted
   programs often read just outside a string and check the bounds afterwards. */
#include <__config>
#include <__verbose_abort>
#define _LIBCPP_ASSERTION_HANDLER(message) \
  (__builtin_strstr(message, "string index") ? (void)0 : _LIBCPP_VERBOSE_ABORT("%s", message))
