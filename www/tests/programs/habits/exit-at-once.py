import os

rows, cols, word = open(0).read().split()
print(word, flush=True)
try:
    os._exit(0)
finally:
    print("never")
