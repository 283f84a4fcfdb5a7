import builtins
import collections
import decimal
import math
import os
import sys

print(hasattr(builtins, "seen"), hasattr(collections.Counter, "seen"), math.pi, decimal.getcontext().prec)
print(sys.getrecursionlimit(), "SEEN" in os.environ, "seen" in sys.path, input())
builtins.seen = collections.Counter.seen = math.pi = decimal.getcontext().prec = 3
builtins.input = None
os.environ["SEEN"] = "1"
sys.path.append("seen")
sys.setrecursionlimit(10**9)
