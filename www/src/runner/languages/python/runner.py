"""Runs a program as a judge would, again and again in one interpreter. This file is loaded after isolation.py."""

import _functools
import atexit
import collections
import contextlib
import contextvars
import functools
import importlib
import io
import json
import os
import re
import signal
import sys
import threading
import time
import traceback
import types

NAME = "main.py"
STREAMS = os.dup(1), os.dup(2)
# Packages that some judges have.
JUDGE_PACKAGES = set(
    "numpy scipy numba sympy networkx pandas sklearn sortedcontainers more_itertools atcoder bitarray cython "
    "pyximport gmpy2 mpmath ortools __pypy__ pypyjit _continuation greenlet".split()
)
PYTHON_2_NAMES = {"raw_input", "xrange", "unichr", "basestring", "maxint", "Queue", "cStringIO", "__builtin__"}
# Deeper recursion than this, or than four calls for each byte of input, is taken to be endless.
MIN_DEPTH = 200_000
set_recursion_limit = sys.setrecursionlimit

# Each call through C takes the browser's stack, which holds a few hundred. This brings in lru_cache as written in Python.
del _functools._lru_cache_wrapper
importlib.reload(functools)


def run_in_place(thread):
    with contextlib.suppress(SystemExit):
        thread.run()


# Programs start a thread or raise a limit only to get a larger stack. Neither works here, so both are stubbed.
threading.stack_size = lambda size=0: 0
threading.Thread.start = run_in_place
threading.Thread.join = lambda thread, timeout=None: None
sys.modules["resource"] = types.SimpleNamespace(
    RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1)
)


def unsupported(feature, name, line):
    return {"kind": "unsupported", "feature": feature, "name": name, "line": line}


Program = collections.namedtuple("Program", "code harness snapshot")
# The loaded programs by role: the solution, the reference and the generator.
programs = {}


def load(role, source, before, after):
    """Compiles the program for `run`, or returns its errors. `before` and `after` make a program of a LeetCode solution."""
    try:
        code = compile(source, NAME, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None) or 1
        message = getattr(error, "msg", str(error))
        is_python_2 = "Missing parentheses in call" in message or re.search(r"\b(raw_input|xrange)\(", source)
        return {"errors": [{"line": line, "message": message}], "fault": is_python_2 and unsupported("python2", "", line) or None}
    harness = [compile(part, "harness.py", "exec") for part in (before, after)]
    programs[role] = Program(code, harness, Snapshot(f"{before}\n{source}"))


def interrupt(_, frame):
    """Ends the program at its time limit. Its next line raises too, in case a bare `except` catches this one."""

    def on_event(_, event, __):
        if event == "line":
            raise KeyboardInterrupt
        return on_event

    while frame:
        if frame.f_code.co_filename == NAME:
            frame.f_trace = on_event
        frame = frame.f_back
    sys.settrace(lambda *_: None)
    raise KeyboardInterrupt


def redirect_streams(text):
    os.dup2(STREAMS[0], 1)
    os.dup2(STREAMS[1], 2)
    with io.open("/tmp/input", "w") as file:
        file.write(text)
    fresh = os.open("/tmp/input", os.O_RDONLY)
    if fresh != 0:
        os.dup2(fresh, 0)
        os.close(fresh)
    sys.stdin = sys.__stdin__ = io.open(0, closefd=False)
    sys.stdout = sys.__stdout__ = io.open(1, "w", 8192, closefd=False)
    sys.stderr = sys.__stderr__ = io.open(2, "w", 8192, closefd=False)


def flush(*streams):
    for stream in streams:
        # The program may have closed or detached a stream, or replaced it with anything.
        with contextlib.suppress(Exception):
            stream.flush()


def fault_of(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == NAME]
    line = lines[-1] if lines else None
    name = (getattr(error, "name", None) or "").partition(".")[0]
    if name in PYTHON_2_NAMES and isinstance(error, (ImportError, AttributeError) if name in ("Queue", "maxint") else Exception):
        return unsupported("python2", name, line)
    if isinstance(error, ModuleNotFoundError) and (name in JUDGE_PACKAGES or name in sys.stdlib_module_names):
        return unsupported("library", name, line)
    return {"kind": "message", "line": line, "message": f"{type(error).__name__}: {error}"[:300]}


def free_traceback(error):
    """Frees the innermost frame first. Left to Python, a long chain is freed by recursion, which overflows the stack."""
    entries = [error.__traceback__]
    error.__traceback__ = None
    while entries[-1].tb_next:
        entries.append(entries[-1].tb_next)
        entries[-2].tb_next = None
    while entries:
        entries.pop()


def ending_with(status):
    return {"end": "crashed", "fault": {"kind": "status", "status": status}} if status else {"end": "printed"}


class Process:
    """One run, and what it changes in the library so that a program sees a judge's machine."""

    def __init__(self, text, file_stem):
        self.file_stem = file_stem
        self.max_depth = max(MIN_DEPTH, 4 * len(text))
        self.is_depth_cut = False
        self.local_file = None
        self.early_ending = None
        redirect_streams(text)
        self.streams = [sys.stdout, sys.stderr]
        sys.maxsize = 2**63 - 1
        sys.argv = [NAME]
        sys.setrecursionlimit = self.set_recursion_limit
        os._exit = self.exit_at_once
        time.sleep = lambda seconds: count_sleep(float(seconds))
        signal.signal(signal.SIGINT, interrupt)

    def set_recursion_limit(self, limit):
        self.is_depth_cut = limit > self.max_depth
        set_recursion_limit(min(limit, self.max_depth))

    def exit_at_once(self, status):
        """Output that is still in a buffer is lost, and so is whatever the program does on its way out."""
        self.early_ending = ending_with(status)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.close(nowhere)
        raise SystemExit

    def open(self, file, mode="r", *rest, **options):
        is_written = "r" not in mode
        if isinstance(file, int):
            number = file
        elif self.file_stem in ("*", str(file).partition(".")[0]) or file in ("/dev/stdin", "/dev/stdout"):
            number = int(is_written)
        else:
            self.local_file = self.local_file or str(file)
            if not is_written:
                raise FileNotFoundError(2, "No such file or directory", str(file))
            return io.open(os.devnull, mode)
        self.streams.append(io.open(number, mode, *rest[:4], **{**options, "closefd": False}))
        return self.streams[-1]

    def ending_of(self, error):
        if isinstance(error, SystemExit):
            return ending_with(error.code if isinstance(error.code, int) else int(error.code is not None))
        if isinstance(error, MemoryError):
            return {"end": "memory"}
        if isinstance(error, RecursionError) and (self.is_depth_cut or "Stack overflow" in str(error)):
            return {"end": "stack"}
        return {"end": "crashed", "fault": fault_of(error)}


def execute(parts, scope, arm):
    try:
        arm(True)
        try:
            for part in parts:
                exec(part, scope)
        except SystemExit:
            atexit._run_exitfuncs()
            raise
        atexit._run_exitfuncs()
    finally:
        arm(False)
        sys.settrace(None)


def run(program, text, file_stem, arm, names=None):
    """Runs the program on one input. `arm` turns the timeout interrupt on and off."""
    code, (before, after), snapshot = program
    process = Process(text, file_stem)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=NAME, open=process.open, **(names or {}))
    try:
        # A new context has no settings of the decimal module.
        contextvars.Context().run(execute, (before, code, after), vars(main), arm)
        ending = {"end": "printed"}
    except BaseException as error:
        arm(False)
        ending = process.ending_of(error)
        free_traceback(error)
    flush(sys.stdout, sys.stderr)
    vars(main).clear()
    flush(*process.streams)
    process.streams.clear()
    snapshot.restore()
    return {**(process.early_ending or ending), "localFile": process.local_file}
