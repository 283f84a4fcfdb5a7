import array, bisect, collections, copy, functools, heapq, itertools, json, math, operator, queue, random, re, string, sys
from string import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from itertools import *
from functools import *
from operator import *
from typing import *
from builtins import pow

sys.setrecursionlimit(550000)
# What the solution prints is no part of its answer.
sys.stdout = sys.stderr
