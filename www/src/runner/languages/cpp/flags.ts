import { COMMON_FLAGS, flags } from '../../clang/options';

/** The flags for both programs and their precompiled header. */
export const CPP_FLAGS = [
  ...COMMON_FLAGS,
  ...flags(`
    -std=gnu++17 -fno-exceptions -fno-strict-return
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`),
];
