"""Runs a program as a judge would, again and again in one interpreter."""

import builtins
import gc
import io
import json
import os
import sys
import threading
import traceback
import types

NAME = "main.py"
STREAMS = os.dup(1), os.dup(2)
BUILTINS = dict(vars(builtins))

# Programs start a thread or raise a limit only to get a larger stack. Neither works here, so both are stubbed.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
sys.modules["resource"] = types.SimpleNamespace(
    RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1)
)


def check(source):
    try:
        compile(source, NAME, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return {"errors": [{"line": getattr(error, "lineno", None) or 1, "message": getattr(error, "msg", str(error))}]}


def redirect_streams(text):
    with io.open("/tmp/input", "w") as file:
        file.write(text)
    fresh = os.open("/tmp/input", os.O_RDONLY)
    if fresh != 0:
        os.dup2(fresh, 0)
        os.close(fresh)
    os.dup2(STREAMS[0], 1)
    os.dup2(STREAMS[1], 2)
    sys.stdin = sys.__stdin__ = io.open(0, closefd=False)
    sys.stdout = sys.__stdout__ = io.open(1, "w", 8192, closefd=False)
    sys.stderr = sys.__stderr__ = io.open(2, "w", 8192, closefd=False)


def ending_of(error):
    if isinstance(error, SystemExit):
        status = error.code if isinstance(error.code, int) else int(error.code is not None)
        return {"end": "crashed", "fault": {"kind": "status", "status": status}} if status else {"end": "printed"}
    if isinstance(error, MemoryError):
        return {"end": "memory"}
    if isinstance(error, RecursionError) and "Stack overflow" in str(error):
        return {"end": "stack"}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == NAME]
    kind = "module" if isinstance(error, ModuleNotFoundError) else "message"
    message = f"{type(error).__name__}: {error}"[:300]
    return {"end": "crashed", "fault": {"kind": kind, "line": lines[-1] if lines else None, "message": message}}


def run(code, text, arm, names=None):
    """Runs the code on one input. `arm` turns the timeout interrupt on and off."""
    opened = []

    def open_any(file, mode="r", *rest, **options):
        """Any file that is read is the input, and any that is written is the output."""
        if not isinstance(file, int) and file not in ("/dev/stdin", "/dev/stdout"):
            opened.append(file)
        number = file if isinstance(file, int) else int("r" not in mode)
        streams.append(io.open(number, mode, closefd=False))
        return streams[-1]

    redirect_streams(text)
    streams = [sys.stdout, sys.stderr]
    scope = {"__name__": "__main__", "__file__": NAME, "open": open_any, **(names or {})}
    try:
        try:
            arm(True)
            exec(code, scope)
        finally:
            arm(False)
        ending = {"end": "printed"}
    except BaseException as error:
        arm(False)
        ending = ending_of(error)
    for stream in streams:
        if not stream.closed:
            stream.flush()
    scope.clear()
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(1000)
    gc.enable()
    return {**ending, "usedFile": bool(opened)}
