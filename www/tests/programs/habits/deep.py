import sys
import threading

sys.setrecursionlimit(10**9)
threading.stack_size(1 << 26)


def depth(left):
    return left and 1 + depth(left - 1)


def exit_from(left):
    return exit_from(left - 1) if left else sys.exit()


thread = threading.Thread(target=lambda: print(depth(100_000)))
thread.start()
thread.join()
exit_from(100_000)
