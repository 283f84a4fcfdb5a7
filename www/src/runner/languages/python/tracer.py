"""Logs a Python program's run as the Rust tracer's events. This file is loaded after the others in its folder."""

import array
import collections
import io
import json
import sys
import types

EVENTS_PER_FLUSH = 20_000
TOOL = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
TAKERS = {"pop", "popleft"}
GROWERS = {"append", "extend"}
UNSHOWN = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType, type, io.IOBase)
sys.monitoring.use_tool_id(TOOL, "mazewalk")


class LogFull(BaseException):
    """Raised to stop the program when the log is full."""


class Target:
    """Stands for `base[keys]` where an item of that is assigned."""

    __slots__ = ("tracer", "base", "keys")

    def __init__(self, tracer, base, keys):
        self.tracer = tracer
        self.base = base
        self.keys = keys

    def __getitem__(self, key):
        return self.tracer.read(self.base, *self.keys, key)

    def __setitem__(self, key, value):
        part = self.base
        try:
            for outer in self.keys:
                part = part[outer]
            part[key] = value
        except IndexError:
            self.tracer.outside(self.base, (*self.keys, key))
            raise
        # A row may be in an array several times, as in `[[0] * m] * n`.
        base, keys = (part, (key,)) if id(part) in self.tracer.places else (self.base, (*self.keys, key))
        for watcher, prefix in tuple(self.tracer.places.get(id(base), ())):
            watcher.write(prefix, base, keys)

    def __delitem__(self, key):
        del self.tracer.mutate(self.tracer.read(self.base, *self.keys))[key]


class Keys:
    """Stands for a set or a dict of cells where a key is looked up, added or removed."""

    __slots__ = ("watcher",)

    def __init__(self, watcher):
        self.watcher = watcher

    def __contains__(self, key):
        self.watcher.log(key, "Read")
        return key in self.watcher.root

    def __getattr__(self, method):
        def call(key, *rest):
            result = getattr(self.watcher.root, method)(key, *rest)
            self.watcher.log(key, "Read" if method == "get" else "Write")
            return result

        return call


class Output(io.FileIO):
    """Standard output, which tells the tracer how much has been printed."""

    def __init__(self, events):
        super().__init__(1, "w", closefd=False)
        self.events = events
        self.length = 0

    def write(self, data):
        self.length += len(bytes(data).decode(errors="replace").encode("utf-16-le")) // 2
        self.events.append({"Print": self.length})
        return super().write(data)


class Call:
    __slots__ = ("frame", "line", "names", "values", "mutated", "tests", "outer_names")

    def __init__(self, frame, line, names):
        self.frame = frame
        # The line of the step under way, and the names to look at when it ends.
        self.line = line
        self.names = names
        # What has been logged for each name.
        self.values = {}
        self.mutated = []
        self.tests = []
        # The names that a call may change, which are looked at again after each.
        self.outer_names = ()


class Tracer:
    def __init__(self, source, on_events):
        self.program = Instrumenter(source)
        self.has_priority_queue = "PriorityQueue" in source
        self.on_events = on_events
        self.events = []
        self.calls = []
        self.is_over = False
        self.numbers = {}
        self.places = {}
        # The watcher of each name, and those that are in scope.
        self.watchers = {}
        self.live = []
        self.hooks = {f"__{name}__": getattr(self, name) for name in ("read", "mutate", "keys", "receiver", "test")}
        self.hooks["__target__"] = lambda base, *keys: Target(self, base, keys)

    def number_of(self, kind, *info):
        if (kind, info) not in self.numbers:
            self.numbers[kind, info] = sum(other == kind for other, _ in self.numbers)
            self.events.append({kind: info})
        return self.numbers[kind, info]

    # The hooks.

    def read(self, base, *keys):
        value = base
        try:
            for key in keys:
                value = value[key]
        except IndexError:
            self.outside(base, keys)
            raise
        if keys and id(base) in self.places:
            watcher, prefix = self.places[id(base)][-1]
            watcher.read(prefix, base, keys)
        return value

    def outside(self, base, keys):
        for watcher, prefix in self.places.get(id(base), ())[-1:]:
            watcher.outside(prefix, keys)

    def mutate(self, value, has_grown=False):
        if id(value) in self.places and self.calls:
            self.calls[-1].mutated.append((value, has_grown))
        return value

    def keys(self, value):
        watcher, _ = self.places.get(id(value), [(None, ())])[-1]
        return Keys(watcher) if type(watcher) is KeyWatcher else value

    def receiver(self, value, method):
        keys = self.keys(value) if method in KEYED_METHODS else value
        return self.mutate(value, method in GROWERS) if keys is value else keys

    def test(self, number, value):
        if self.calls and sys._getframe(1) is self.calls[-1].frame:
            self.calls[-1].tests.append(self.program.tests[number][bool(value)])
        return value

    # The variables.

    def new_watcher(self, name, value, depth):
        """Returns None for a value that is shown as a text."""
        short_name = name.rpartition(".")[2]
        uses = self.program.uses.get(short_name, ())
        arguments = (self, name, value, depth)
        if isinstance(value, (set, dict)):
            return KeyWatcher(*arguments) if value and index_of(next(iter(value))) else None
        if isinstance(value, collections.deque) and short_name not in self.program.grids:
            return ContainerWatcher("queue", *arguments)
        if any("heap" in use or use in ("push()", "pop()") for use in uses) or "put" in uses and type(value) is list:
            return ContainerWatcher("heap" if "put" not in uses or self.has_priority_queue else "stack", *arguments)
        if not value:
            return None
        first = value[0]
        is_grid = short_name in self.program.grids or isinstance(first, ROWS) and (isinstance(first, str) or len(first) > MAX_FIELDS)
        if not is_grid and (TAKERS & set(uses) or type(first) is tuple and GROWERS & set(uses)):
            return ContainerWatcher("list", *arguments)
        if not is_grid and (isinstance(first, tuple) or isinstance(value, tuple) or len(value) < 4 and not uses and not isinstance(first, ROWS)):
            return None
        return ArrayWatcher(*arguments)

    def follow(self, name, value, depth):
        """Returns whether the value is an array or a container, which needs no text."""
        own = self.watchers.get(name)
        watcher, prefix = self.places.get(id(value), [(None, ())])[0]
        if own is not None and own.root is value:
            watcher, prefix = own, ()
        # A name that has had an array of its own takes the new one, as in `grid = next_grid`.
        if watcher is None or own not in (None, watcher) and own in self.live and own.depth == depth and not prefix:
            if own is not None:
                self.retire(own)
                self.watchers.pop(name).drop()
            watcher = self.new_watcher(name, value, depth)
            if watcher is not None:
                self.watchers[name] = watcher
                self.live.append(watcher)
        elif watcher not in self.live and not prefix:
            watcher.depth = depth
            watcher.set_scope(True)
            self.live.append(watcher)
        return watcher is not None and not prefix

    def retire(self, watcher):
        if watcher in self.live:
            self.live.remove(watcher)
            watcher.set_scope(False)

    def parts_of(self, name, value, depth):
        """A variable as names and values: several for a tuple or an object, and none for an array."""
        if type(value).__module__ == "queue":
            value = getattr(value, "queue", value)
        if isinstance(value, (list, set, dict, collections.deque, bytearray, array.array)) or type(value) is tuple and len(value) > 1 and isinstance(value[0], ROWS):
            if self.follow(name, value, depth):
                return {}
        elif name in self.watchers and self.watchers[name].depth == depth:
            self.retire(self.watchers[name])
        fields = fields_of(value) if "." not in name else None
        if fields:
            # An attribute lasts as long as its object, and not as the call that first used it.
            return {part: shown for field, inner in fields.items() for part, shown in self.parts_of(f"{name}.{field}", inner, 0).items()}
        if isinstance(value, (tuple, list)) and 1 < len(value) <= MAX_FIELDS and all(type(part) is int for part in value):
            return {f"{name}[{at}]": logged(part) for at, part in enumerate(value)}
        is_shown = not isinstance(value, UNSHOWN) and not callable(value) and name != "self" and not hasattr(value, "__next__")
        return {name: logged(value)} if is_shown else {}

    def observe(self, call):
        frame = call.frame
        own = frame.f_locals
        for name in call.names:
            is_global = len(self.calls) == 1 or name not in own
            variables = frame.f_globals if is_global else own
            if name not in variables:
                continue
            value = variables[name]
            values = self.calls[0].values if is_global else call.values
            before = values.get(name)
            if type(value) is int and -MAX_INT <= value <= MAX_INT and (before is None or name in before):
                parts = {name: value}
            else:
                parts = self.parts_of(name, value, 0 if is_global else len(self.calls) - 1)
            if parts == before:
                continue
            values[name] = parts
            for part in before or ():
                if part not in parts:
                    self.events.append({"Set": [part, is_global, None]})
            for part, now in parts.items():
                if not before or before.get(part) != now:
                    self.events.append({"Set": [part, is_global, now]})

    # The steps.

    def end_step(self):
        call = self.calls[-1]
        if call.line is None:
            return
        for value, has_grown in call.mutated:
            for watcher, prefix in tuple(self.places.get(id(value), ())):
                if prefix in watcher.parts:
                    watcher.mutate(prefix, has_grown)
        for watcher in self.live:
            if len(watcher.root) != watcher.length:
                watcher.sync((), False)
        self.observe(call)
        self.events += call.tests
        self.events.append({"Step": call.line})
        if len(self.events) > EVENTS_PER_FLUSH and self.flush():
            self.is_over = True
            raise LogFull

    def flush(self):
        events = json.dumps(self.events, check_circular=False, separators=(",", ":"))
        self.events.clear()
        return self.on_events(events)

    def on_start(self, code, _):
        if self.is_over:
            raise LogFull
        frame = sys._getframe(1)
        if not self.calls:
            self.calls.append(Call(frame, None, ()))
            if code.co_name == "<module>":
                return
        self.end_step()
        self.events.append({"Call": code.co_name})
        count = code.co_argcount + code.co_kwonlyargcount
        call = Call(frame, frame.f_lineno, [name for name in code.co_varnames[:count] if name != "self"])
        call.outer_names = ("self", *code.co_freevars, *code.co_cellvars)
        self.calls.append(call)

    def on_line(self, _, line):
        if self.is_over:
            raise LogFull
        call = self.calls[-1]
        is_first = len(self.calls) > 1 and type(call.names) is list
        self.end_step()
        call.line = line
        call.names = (*self.program.names.get(line, ()), *call.outer_names) if is_first else self.program.names.get(line, ())
        call.mutated.clear()
        call.tests.clear()

    def on_jump(self, code, origin, target):
        line = self.calls[-1].line
        if target > origin or line not in self.program.one_line_loops:
            return sys.monitoring.DISABLE
        return self.on_line(code, line)

    def on_return(self, code, *_, is_unwinding=False):
        if self.is_over or not self.calls or self.calls[-1].frame.f_code is not code:
            return
        if is_unwinding:
            self.events.append("Fault")
        self.end_step()
        if len(self.calls) == 1:
            self.calls[0].line = None
            return
        self.calls.pop()
        for watcher in [watcher for watcher in self.live if watcher.depth >= len(self.calls)]:
            self.retire(watcher)
        self.events.append("Return")
        caller = self.calls[-1]
        if caller.outer_names and type(caller.names) is dict:
            caller.names = (*caller.names, *caller.outer_names)
        if is_unwinding:
            caller.line = None

    def listen(self, code, is_on):
        callbacks = {
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RESUME: self.on_start,
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
            EVENTS.PY_RETURN: self.on_return,
            EVENTS.PY_YIELD: self.on_return,
        }
        on_unwind = lambda code, *_: self.on_return(code, is_unwinding=True)
        for event, callback in {**callbacks, EVENTS.PY_UNWIND: on_unwind}.items():
            sys.monitoring.register_callback(TOOL, event, callback if is_on else None)
        sys.monitoring.set_events(TOOL, EVENTS.PY_UNWIND if is_on else 0)
        for own in traced_code(code):
            sys.monitoring.set_local_events(TOOL, own, sum(callbacks) if is_on else 0)


def traced_code(code):
    """Lambdas, generator expressions, class bodies and special methods count as part of the line that uses them."""
    if code.co_name == "<module>" or code.co_flags & 1 and not code.co_name.startswith(("<", "__")):
        yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from traced_code(constant)


def trace(source, text, on_events, arm):
    tracer = Tracer(source, on_events)
    traced = compile(tracer.program.tree, NAME, "exec")

    def arm_both(is_on):
        arm(is_on)
        if is_on:
            sys.stdout = sys.__stdout__ = io.TextIOWrapper(Output(tracer.events), write_through=True)
        tracer.listen(traced, is_on)

    ending = run(programs["solution"]._replace(code=traced), text, "*", arm_both, tracer.hooks)
    tracer.flush()
    return ending
