import { COMMON_FLAGS, flags } from '../../clang/options';

/** For programs, and for the header that is precompiled for them. */
export const CPP_FLAGS = [
  ...COMMON_FLAGS,
  ...flags(`
    -std=gnu++17 -fno-exceptions -fno-strict-return
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`),
];
