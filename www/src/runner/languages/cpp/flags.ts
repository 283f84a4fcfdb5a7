import { COMMON_FLAGS, flags } from '../../clang/options';

/** Parts of the library that the standard has removed and GCC still has. */
const REMOVED = flags(`
  17_REMOVED_AUTO_PTR 17_REMOVED_BINDERS 17_REMOVED_RANDOM_SHUFFLE 17_REMOVED_UNARY_BINARY_FUNCTION
  20_REMOVED_BINDER_TYPEDEFS 20_REMOVED_NEGATORS 20_REMOVED_TYPE_TRAITS`);

/** The flags for both programs and their precompiled header. */
export const CPP_FLAGS = [
  ...COMMON_FLAGS,
  ...flags(`
    -std=gnu++20 -fwasm-exceptions -fno-strict-return -ftemplate-depth=100
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES`),
  ...REMOVED.map((name) => `-D_LIBCPP_ENABLE_CXX${name}`),
];
