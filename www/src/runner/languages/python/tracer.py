"""Logs a Python program's run as the Rust tracer's `Event` values. This file is loaded after runner.py."""

import ast
import bisect
import collections
import json
import sys

NO_INDEX = -(2**31)
MAX_INT = 2**31 - 1
KEYED_METHODS = {"add", "get", "discard", "remove", "setdefault"}
# A shorter list cannot hold the calibration maze that programs are first run on.
MIN_SIDE = 8
MAX_NUMBERS = 6
EVENTS_PER_FLUSH = 20_000


class LogFull(BaseException):
    """Raised to stop the program when the log is full."""


class Instrumenter(ast.NodeTransformer):
    """Makes `a[i][j]` into `__watch__(a, "a", 2)[i][j]`, and the same for `in` and the methods of sets and dicts."""

    def __init__(self):
        self.table_creation_lines = set()

    def watched(self, base, depth):
        if not isinstance(base, (ast.Name, ast.Attribute)):
            return base
        arguments = [base, ast.Constant(ast.unparse(base)), ast.Constant(depth)]
        return ast.copy_location(ast.Call(ast.Name("__watch__", ast.Load()), arguments, []), base)

    def visit_Subscript(self, node):
        chain = [node]
        while isinstance(chain[-1].value, ast.Subscript):
            chain.append(chain[-1].value)
        for link in chain:
            link.slice = self.visit(link.slice)
        chain[-1].value = self.watched(self.visit(chain[-1].value), len(chain))
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators[0] = self.watched(node.comparators[0], 0)
        return node

    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in KEYED_METHODS:
            node.func.value = self.watched(node.func.value, 0)
        return node

    def visit_ListComp(self, node):
        if isinstance(node.elt, (ast.ListComp, ast.Constant, ast.List)) or isinstance(getattr(node.elt, "left", None), ast.List):
            self.table_creation_lines.update(range(node.lineno, node.end_lineno + 1))
        return self.generic_visit(node)


def numbers_in(value, depth=0):
    """The integers in a key or an entry. Anything else in it is left out."""
    if isinstance(value, int):
        return [max(-MAX_INT, min(int(value), MAX_INT))]
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        value = tuple(vars(value).values())
    if isinstance(value, (tuple, list)) and len(value) <= MAX_NUMBERS and depth < 2:
        return [number for part in value for number in (numbers_in(part, depth + 1) or [-1] * (not isinstance(part, list)))]
    return []


def as_integer(value):
    """An element's value as a number, if it is one that a cell can show."""
    if isinstance(value, str):
        return ord(value) if len(value) == 1 else None
    if isinstance(value, (int, float)) and value == value:
        return int(max(-MAX_INT, min(value, MAX_INT)))
    return None


def table_kind(value):
    """The kind of table that holds this value. For a parent or a route, only its presence can be shown."""
    return "Members" if as_integer(value) is None else {str: "Letters", bool: "Flags"}.get(type(value), "Numbers")


def logged_value(value, is_keyed):
    """The number to log for a written value. None clears an element of a list, but is an ordinary entry in a dict."""
    return 1 if as_integer(value) is None and (is_keyed or value is not None) else as_integer(value)


class TableProxy:
    """A proxy for a table or a part of one, which collects subscripts until the last."""

    __slots__ = ("tracer", "name", "inner", "index", "left")

    def __init__(self, tracer, name, inner, index, left):
        self.tracer = tracer
        self.name = name
        self.inner = inner
        self.index = index
        self.left = left

    def note(self, key, value, access):
        self.tracer.touch(self.name, self.index + numbers_in(key), value, access)

    def __getitem__(self, key):
        value = self.inner[key]
        if self.left > 1:
            return TableProxy(self.tracer, self.name, value, self.index + numbers_in(key), self.left - 1)
        if as_integer(value) is not None:
            self.note(key, as_integer(value), "Read")
        return value

    def __setitem__(self, key, value):
        self.inner[key] = value
        self.tracer.log_table_kind(self.name, value)
        self.note(key, logged_value(value, isinstance(self.inner, dict)), "Write")

    def __delitem__(self, key):
        del self.inner[key]
        self.note(key, None, "Write")

    def value_at(self, key):
        if key not in self.inner:
            return None
        return logged_value(self.inner[key], True) if isinstance(self.inner, dict) else 1

    def __contains__(self, key):
        self.note(key, self.value_at(key), "Read")
        return key in self.inner

    def __getattr__(self, method):
        def call(key, *rest):
            result = getattr(self.inner, method)(key, *rest)
            self.note(key, self.value_at(key), "Read" if method == "get" else "Write")
            return result

        return call


class TrackedList:
    """A list or a deque, which may turn out to be a queue of cells."""

    def __init__(self, name, inner, depth):
        self.name = name
        self.inner = inner
        self.depth = depth
        self.entries = []
        self.ends = (0, None, None)
        self.members = {}

    def splice(self, is_heap):
        inner = self.inner
        length, first, last = self.ends
        if len(inner) == length and (not inner or inner[0] is first and inner[-1] is last):
            return None
        self.ends = (len(inner), inner[0], inner[-1]) if inner else (0, None, None)
        if inner and len(numbers_in(inner[0])) < 2:
            return None
        known = self.entries
        if is_heap:
            # A heap's entries move, so the one that was added or removed is found by identity.
            before = self.members
            self.members = dict(zip(map(id, inner), inner))
            changed = before.keys() ^ self.members.keys()
            if len(changed) == 1 and len(known) == length == len(before):
                key = changed.pop()
                entry = numbers_in(before.get(key) or self.members[key])
                at = bisect.bisect_left(known, entry)
                return (at, 1, []) if key in before else (at, 0, [entry])
        if not is_heap and len(known) == length > 1:
            if len(inner) == length + 1 and inner[0] is first and inner[-2] is last:
                return length, 0, [numbers_in(inner[-1])]
            if len(inner) == length - 1 and (inner[-1] is last) != (inner[0] is first):
                return (0 if inner[-1] is last else length - 1), 1, []
        now = [numbers_in(entry) for entry in inner]
        if is_heap:
            now.sort()
        head = 0
        tail = 0
        shared = min(len(now), len(known))
        while head < shared and now[head] == known[head]:
            head += 1
        while head + tail < shared and now[-1 - tail] == known[-1 - tail]:
            tail += 1
        return head, len(known) - head - tail, now[head : len(now) - tail]


def variable_pairs(name, value):
    """A variable as (name, value) pairs: none for a large value, and several for a tuple or an object."""
    if type(value) is int and abs(value) <= MAX_INT:
        return [(name, value)]
    if value is None or isinstance(value, (int, float)) or isinstance(value, str) and len(value) <= 12:
        return [(name, "…" if isinstance(value, int) and abs(value) > 10**18 else repr(value))]
    if isinstance(value, tuple) and len(value) <= MAX_NUMBERS and "[" not in name:
        return [pair for place, part in enumerate(value) for pair in variable_pairs(f"{name}[{place}]", part)]
    if isinstance(value, list) and 1 < len(value) < 4 and all(type(part) is int for part in value):
        return variable_pairs(name, tuple(value))
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__") and "." not in name:
        return [pair for field, part in list(vars(value).items())[:12] for pair in variable_pairs(f"{name}.{field}", part)]
    return []


class Tracer:
    def __init__(self, source, plan, skipped_lines, on_events):
        self.plan = plan
        self.skipped_lines = set(plan["skipped_lines"]) | skipped_lines
        self.on_events = on_events
        self.skip = plan["skip"]
        self.uses_heap = "heap" in source or "PriorityQueue" in source
        self.events = []
        self.steps = 0
        self.is_over = False
        # The frame and the line of the step under way.
        self.current_step = None
        self.is_unwinding = False
        self.scopes = [({}, {})]
        self.tables = {}
        self.table_names = {}
        self.lists = {}
        # The tables whose element type is not known yet, and whether each is keyed.
        self.untyped_tables = {}

    def is_quiet(self):
        return self.skip > 0 or self.current_step is None or self.current_step[1] in self.skipped_lines

    def watch(self, base, name, depth):
        is_keyed = isinstance(base, (set, dict))
        if self.is_over or not (is_keyed or depth > 1 and isinstance(base, list)):
            return base
        name = self.table_names.get(id(base), name)
        wanted = self.plan["tables"]
        if not (name in wanted if wanted is not None else is_keyed or len(base) >= MIN_SIDE or len(base) == 4):
            return base
        known = self.tables.get(name)
        if known is None or known[0] is not base or (len(base) < known[1] - 1 if is_keyed else len(base) != known[1]):
            if known:
                self.table_names.pop(id(known[0]), None)
            self.table_names[id(base)] = name
            self.log_table(name, base, is_keyed)
        self.tables[name] = base, len(base)
        return TableProxy(self, name, base, [], depth)

    def elements(self, part, index):
        if isinstance(part, (set, dict)):
            for key in part:
                yield from self.elements(part[key] if isinstance(part, dict) else 1, index + numbers_in(key))
        elif isinstance(part, (list, bytes, bytearray)) or isinstance(part, (str, tuple)) and len(index) < 2:
            for place, inner in enumerate(part[: self.plan["window"]] if len(index) < 4 else ()):
                yield from self.elements(inner, index + [place])
        else:
            yield index, part

    def log_table(self, name, base, is_keyed):
        elements = list(self.elements(base, []))
        values = [value for _, value in elements if is_keyed or value is not None]
        element_type = "Members" if isinstance(base, set) else table_kind(values[0] if values else 0)
        self.events.append({"Table": [name, element_type, is_keyed]})
        self.untyped_tables.pop(name, None)
        if not values:
            self.untyped_tables[name] = is_keyed
        # A small set or dict is usually created with the start cell in it, which counts as a write.
        access = "Write" if is_keyed and len(base) <= 4 else "Fill"
        for index, value in elements:
            if as_integer(value) or is_keyed:
                self.touch(name, index, logged_value(value, is_keyed), access)

    def log_table_kind(self, name, value):
        if name in self.untyped_tables and (self.untyped_tables[name] or value is not None):
            self.events.append({"Table": [name, table_kind(value), self.untyped_tables.pop(name)]})

    def touch(self, name, index, value, access):
        if self.is_quiet():
            access = access != "Read" and "Fill"
        if access and 2 <= len(index) <= 4 and max(index[:2]) < self.plan["window"]:
            self.events.append({"Touch": [name, index + [NO_INDEX] * (4 - len(index)), value, access]})

    def log_variables(self, variables, depth):
        objects, values = self.scopes[depth]
        for name, value in variables.items():
            if objects.get(name, self) is value and type(value) is not list or name.startswith("__"):
                continue
            is_mutable = type(value).__module__ == "__main__" and not isinstance(value, type)
            objects[name] = self if is_mutable else value
            if isinstance(value, (set, dict)):
                self.watch(value, name, 0)
            inner = getattr(value, "queue", None) if type(value).__module__ == "queue" else value
            if isinstance(inner, (list, collections.deque)) and id(inner) not in self.lists:
                for stale in [key for key, tracked in self.lists.items() if tracked.name == name]:
                    self.drop_list(stale)
                self.lists[id(inner)] = TrackedList(name, inner, depth)
            before = values.get(name, {})
            values[name] = dict(variable_pairs(name, value))
            for part in before.keys() - values[name].keys():
                self.events.append({"Set": [part, depth == 0, None]})
            for part, now in values[name].items():
                if before.get(part) != now:
                    self.events.append({"Set": [part, depth == 0, now]})

    def drop_list(self, key):
        tracked = self.lists.pop(key)
        if tracked.entries:
            self.events.append({"Splice": [tracked.name, 0, len(tracked.entries), []]})

    def end_step(self):
        if self.current_step is None:
            return
        frame, line = self.current_step
        if self.is_quiet():
            self.skip -= self.skip > 0 and line not in self.skipped_lines
        else:
            self.log_step(frame, line)
        self.current_step = None

    def log_step(self, frame, line):
        if len(self.scopes) > 1:
            self.log_variables(frame.f_locals, len(self.scopes) - 1)
        self.log_variables(frame.f_globals, 0)
        for tracked in self.lists.values():
            at, removed, added = tracked.splice(self.uses_heap and isinstance(tracked.inner, list)) or (0, 0, [])
            if removed or added:
                tracked.entries[at : at + removed] = added
                self.events.append({"Splice": [tracked.name, at, removed, added]})
        self.events.append({"Step": line})
        self.steps += 1
        if (len(self.events) > EVENTS_PER_FLUSH or self.steps == self.plan["max_steps"]) and self.flush():
            self.is_over = True
            raise LogFull

    def flush(self):
        events = self.events
        self.events = []
        return self.on_events(json.dumps(events))

    def on_call(self, frame, *_):
        name = frame.f_code.co_name
        is_function = frame.f_code.co_flags & 1 and not name.startswith(("<", "__"))
        if frame.f_code.co_filename != NAME or self.is_over or not (is_function or name == "<module>"):
            return None
        if is_function:
            caller = self.current_step
            self.end_step()
            self.events.append({"Call": name})
            self.scopes.append(({"__caller__": caller}, {}))
            self.current_step = frame, frame.f_lineno
        return self.on_event

    def on_event(self, frame, event, detail):
        if event == "exception" and not issubclass(detail[0], (StopIteration, SystemExit)):
            # An uncaught exception makes this the last step, so it is logged even on a quiet line.
            self.skipped_lines.discard(frame.f_lineno)
        self.end_step()
        if event == "line":
            self.current_step = frame, frame.f_lineno
        if event == "return" and frame.f_code.co_name != "<module>":
            caller = self.scopes.pop()[0]["__caller__"]
            for key in [key for key, tracked in self.lists.items() if tracked.depth >= len(self.scopes)]:
                self.drop_list(key)
            self.events.append("Return")
            self.current_step = None if self.is_unwinding else caller
        else:
            self.is_unwinding = event == "exception"
        return self.on_event


def trace(source, plan, on_events, arm):
    instrumenter = Instrumenter()
    tree = ast.fix_missing_locations(instrumenter.visit(ast.parse(source)))
    tracer = Tracer(source, plan, instrumenter.table_creation_lines, on_events)

    def arm_both(is_on):
        arm(is_on)
        sys.settrace(tracer.on_call if is_on else None)

    ending = run(compile(tree, NAME, "exec"), plan["input"], arm_both, {"__watch__": tracer.watch})
    tracer.flush()
    return {"end": "output-limit"} if tracer.is_over else ending
