import functools
import sys
import threading

sys.setrecursionlimit(10**6)


@functools.lru_cache(None)
def depth(n):
    return n and depth(n - 1) + 1


def main():
    print(depth(5000))
    sys.exit()


threading.stack_size(10**8)
thread = threading.Thread(target=main)
thread.start()
thread.join()
print(depth.cache_info().currsize)
