"""Follows a program's lists, sets, dicts and queues, and logs their changes as the Rust tracer's events."""

import array
import collections
import itertools
import reprlib

MAX_INT = 2**31 - 1
MAX_RANK = 5
MAX_FIELDS = 6
MEMBER = "✓"
ROWS = (list, tuple, str, bytes, bytearray, array.array, collections.deque)
# An array with more rows than this is not searched for rows that have other names too.
MAX_KNOWN_ROWS = 20_000


class Abbreviation(reprlib.Repr):
    """Writes only the start of a long value, and calls none of the program's code."""

    def repr_instance(self, value, level):
        if isinstance(value, (dict, tuple, list)):
            return self.repr_dict(value, level) if isinstance(value, dict) else self.repr_tuple(tuple(value), level)
        if type(value).__module__ != "__main__":
            return super().repr_instance(value, level)
        fields = ", ".join(f"{name}={self.repr1(part, level - 1)}" for name, part in fields_of(value).items()) if level > 0 else "…"
        return f"{type(value).__name__}({fields})"

    # The inherited ones sort all the keys.
    def repr_dict(self, value, level):
        items = (f"{self.repr1(key, level - 1)}: {self.repr1(part, level - 1)}" for key, part in value.items())
        return self.braced(items, len(value))

    def repr_set(self, value, level):
        return self.braced((self.repr1(key, level - 1) for key in value), len(value)) if value else "set()"

    def braced(self, items, count):
        return "{" + ", ".join([*itertools.islice(items, self.maxlist), *[f"… ({count})"] * (count > self.maxlist)]) + "}"


abbreviated = Abbreviation(maxlevel=2, maxlist=8, maxtuple=8, maxstring=60, fillvalue="…").repr


def logged(value):
    kind = type(value)
    if kind is int and -MAX_INT <= value <= MAX_INT:
        return value
    return repr(value) if kind is bool or kind is float or kind is str and len(value) < 2 and value.isascii() else abbreviated(value)


def fields_of(value):
    """The attributes of an object of the program's own."""
    if type(value).__module__ != "__main__" or isinstance(value, type):
        return {}
    names = getattr(value, "_fields", None) or getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    return {name: getattr(value, name, None) for name in itertools.islice(names, 12)}


def flattened(value):
    """The parts of a key or an entry, such as those of `(distance, (row, column))`."""
    if isinstance(value, (tuple, list)) and 0 < len(value) <= MAX_FIELDS:
        return [inner for part in value for inner in (part if type(part) is tuple and 0 < len(part) <= MAX_FIELDS else (part,))]
    return list(fields_of(value).values()) or [value]


def index_of(key):
    """The subscripts of a key that is a tuple of integers."""
    parts = flattened(key)
    is_index = 1 < len(parts) <= MAX_RANK and all(isinstance(part, int) and abs(part) < MAX_INT for part in parts)
    return [int(part) for part in parts] if is_index else None


def is_row(value, depth):
    if isinstance(value, str):
        return len(value) > 1 and depth == 1
    return isinstance(value, ROWS) and (depth == 1 or not isinstance(value, tuple))


def rank_of(value):
    rank = 1
    while rank < MAX_RANK and value:
        value = next((part for part in (value[-1], value[0]) if is_row(part, rank)), None)
        rank += value is not None
    return rank


def is_uniform(part, rank):
    return len(part) > 0 and part.count(part[0]) == len(part) and (rank == 1 or isinstance(part[0], ROWS) and is_uniform(part[0], rank - 1))


class Watcher:
    """`tracer.places` maps the id of each object that is followed to its watchers, each with the object's subscripts."""

    def __init__(self, tracer, name, root, depth):
        self.tracer = tracer
        self.emit = tracer.events.append
        self.name = name
        self.root = root
        self.depth = depth
        self.length = 0
        # Each object that is followed, and its length, by its subscripts.
        self.parts = {}
        self.register(root, ())

    def register(self, part, prefix):
        self.forget(prefix)
        self.parts[prefix] = [part, 0]
        self.tracer.places.setdefault(id(part), []).append((self, prefix))

    def forget(self, prefix):
        if prefix in self.parts:
            key = id(self.parts.pop(prefix)[0])
            self.tracer.places[key].remove((self, prefix))
            if not self.tracer.places[key]:
                del self.tracer.places[key]

    def drop(self):
        for prefix in list(self.parts):
            self.forget(prefix)

    def set_scope(self, is_in_scope):
        self.emit({"ArrayScope": [self.number, is_in_scope]})

    def clear(self):
        self.emit({"Fill": [self.number, [-MAX_INT], 2**32 - 1, None]})

    def read(self, prefix, base, keys):
        pass

    def outside(self, prefix, keys):
        pass

    def write(self, prefix, base, keys):
        self.sync(prefix, False)


class ArrayWatcher(Watcher):
    """A list of values, of strings or of lists."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rank = 0
        self.sync((), False)

    def sync(self, prefix, has_grown):
        part, length = self.parts[prefix]
        if rank_of(self.root) > self.rank:
            if self.rank:
                self.set_scope(False)
            self.rank = rank_of(self.root)
            self.number = self.tracer.number_of("Array", self.name, "", self.rank, "Dynamic")
            self.set_scope(True)
            part, prefix, has_grown = self.root, (), False
        if not (has_grown and len(prefix) < self.rank and len(part) >= length):
            self.remove(prefix)
            length = 0
        self.log(part, prefix, length)
        self.length = len(self.root)

    def remove(self, prefix):
        if not prefix:
            self.clear()
        elif len(prefix) < self.rank:
            self.emit({"Fill": [self.number, prefix, 1, None]})
        if len(prefix) + 1 < self.rank and prefix in self.parts:
            for inner in [inner for inner in self.parts if len(inner) > len(prefix) and inner[: len(prefix)] == prefix]:
                self.forget(inner)

    def log(self, part, prefix, start=0):
        rank = self.rank - len(prefix)
        is_mutable = isinstance(part, (list, bytearray, array.array, collections.deque)) or rank == 0 and fields_of(part)
        if prefix and not start:
            if is_mutable and (rank > 0 or fields_of(part)) and (len(self.parts) < MAX_KNOWN_ROWS or len(prefix) == 1):
                self.register(part, prefix)
            else:
                self.forget(prefix)
        if rank == 0:
            return self.emit({"Fill": [self.number, prefix, 1, logged(part)]})
        if not isinstance(part, ROWS):
            return None
        if prefix in self.parts:
            self.parts[prefix][1] = len(part)
        if start == 0 and (rank == 1 or prefix and len(self.root) * len(part) > MAX_KNOWN_ROWS) and is_uniform(part, rank):
            return self.log_uniform(part, prefix, rank)
        if rank > 1 or part and fields_of(part[-1]):
            for at in range(start, len(part)):
                self.log(part[at], (*prefix, at))
            return None
        for value, run in itertools.groupby(map(part.__getitem__, range(start, len(part))) if start else part):
            count = len(list(run))
            self.emit({"Fill": [self.number, (*prefix, start), count, logged(value)]})
            start += count

    def log_uniform(self, part, prefix, rank):
        """Each dimension is logged, which tells its length."""
        value = part
        for _ in range(rank):
            value = value[0]
        for _ in range(rank):
            prefix = (*prefix, 0)
            self.emit({"Fill": [self.number, prefix, len(part), logged(value)]})
            part = part[0]

    def locate(self, prefix, part, keys):
        """Returns the subscripts, with none negative, and the element. They are None if one is no integer."""
        index = prefix
        for key in keys[: self.rank - len(prefix)]:
            if not isinstance(key, int) or not isinstance(part, ROWS) or not -len(part) <= key < len(part):
                return None, None
            index += (key % len(part),)
            part = part[key]
        return index, part

    def read(self, prefix, base, keys):
        index, _ = self.locate(prefix, base, keys)
        if index and len(index) == self.rank:
            self.emit({"Touch": [self.number, index, "Read", None]})

    def outside(self, prefix, keys):
        index = (*prefix, *keys)[: self.rank]
        if len(index) == self.rank and all(type(key) is int and abs(key) < MAX_INT for key in index):
            self.emit({"Touch": [self.number, index, "Outside", None]})

    def write(self, prefix, base, keys):
        index, value = self.locate(prefix, base, keys)
        if index is None or self.rank == 1 and isinstance(value, list) and rank_of(self.root) > 1:
            self.sync(prefix, False)
        elif len(index) == self.rank:
            self.emit({"Touch": [self.number, index, "Write", logged(value)]})
        else:
            self.remove(index)
            self.log(value, index)

    def mutate(self, prefix, has_grown):
        if len(prefix) < self.rank:
            self.sync(prefix, has_grown)
        else:
            self.emit({"Touch": [self.number, prefix, "Write", logged(self.parts[prefix][0])]})


class KeyWatcher(Watcher):
    """A set or a dict whose keys are a row and a column, and perhaps more integers."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rank = len(index_of(next(iter(self.root))))
        self.number = self.tracer.number_of("Array", self.name, "", self.rank, "Keyed")
        self.known = {}
        self.clear()
        self.set_scope(True)
        self.sync((), False)

    def value_at(self, key):
        if key not in self.root:
            return None
        return logged(self.root[key]) if isinstance(self.root, dict) else MEMBER

    def log(self, key, access):
        index = index_of(key)
        value = self.value_at(key)
        is_changed = value != self.known.get(key)
        self.length = len(self.root)
        if value is None:
            self.known.pop(key, None)
        else:
            self.known[key] = value
        if index and len(index) == self.rank:
            if access == "Fill" or is_changed and access == "Read":
                self.emit({"Fill": [self.number, index, 1, value]})
            if access != "Fill":
                self.emit({"Touch": [self.number, index, access, value if access == "Write" else None]})

    def sync(self, *_):
        changed = [key for key in {*self.known, *self.root} if self.value_at(key) != self.known.get(key)]
        # A set is usually created with the start cell in it, which counts as a write.
        for key in changed:
            self.log(key, "Write" if len(changed) <= 4 and key in self.root else "Fill")
        self.length = len(self.root)

    def read(self, prefix, base, keys):
        self.log(keys[0], "Read")

    def write(self, prefix, base, keys):
        self.log(keys[0], "Write")

    mutate = sync


class ContainerWatcher(Watcher):
    """A queue, a stack or a heap."""

    def __init__(self, kind, *arguments):
        super().__init__(*arguments)
        self.is_heap = kind == "heap"
        fields = tuple(fields_of(self.root[0])) if self.root else ()
        self.number = self.tracer.number_of("Container", self.name, kind, fields)
        self.entries = collections.deque()
        self.identities = collections.Counter()
        # The ids of a heap's entries, in their order.
        self.ids = []
        self.top = None
        self.set_scope(True)

    def set_scope(self, is_in_scope):
        self.emit({"ContainerScope": [self.number, is_in_scope]})
        self.replace(self.root if is_in_scope else ())

    def splice(self, at, removed, added):
        self.emit({"Splice": [self.number, at, removed, [[logged(part) for part in flattened(entry)] for entry in added]]})

    def replace(self, entries):
        if len(entries) != len(self.entries) or any(one is not other for one, other in zip(entries, self.entries)):
            self.splice(0, len(self.entries), entries)
            self.entries = collections.deque(entries)
            self.ids = list(map(id, entries)) if self.is_heap else []
            self.identities = collections.Counter(self.ids)
        self.length = len(entries)
        self.top = entries[0] if entries else None

    def sync(self, *_):
        root, entries = self.root, self.entries
        change = len(root) - len(entries)
        if not (self.sync_heap(change) if self.is_heap else self.sync_ends(change)):
            self.replace(root)
        self.length = len(root)
        self.top = root[0] if root else None

    def sync_ends(self, change):
        root, entries = self.root, self.entries
        keeps_front = not root or not entries or root[0] is entries[0]
        if change > 0 and keeps_front and (not entries or root[-change - 1] is entries[-1]):
            added = [root[at] for at in range(-change, 0)]
            self.splice(len(entries), 0, added)
            entries.extend(added)
        elif change == -1 and keeps_front and (not root or root[-1] is entries[-2]):
            entries.pop()
            self.splice(len(entries), 1, ())
        elif change == -1 and root[-1] is entries[-1]:
            entries.popleft()
            self.splice(0, 1, ())
        elif change == 1 and root[-1] is entries[-1]:
            entries.appendleft(root[0])
            self.splice(0, 0, (root[0],))
        else:
            return False
        return True

    def sync_heap(self, change):
        root, entries = self.root, self.entries
        if change == -1:
            at = self.ids.index(id(self.top))
            del entries[at], self.ids[at]
            self.identities[id(self.top)] -= 1
            self.splice(at, 1, ())
            return True
        # A new entry lies on the way from the last slot to the top.
        slots = (root[(len(root) >> level) - 1] for level in range(len(root).bit_length()))
        added = [entry for entry in slots if not self.identities[id(entry)]]
        if change == len(added) == 1:
            at = 0 if added[0] is root[0] else len(entries)
            self.splice(at, 0, added)
            entries.insert(at, added[0])
            self.ids.insert(at, id(added[0]))
            self.identities[id(added[0])] += 1
        return change == len(added) and change in (0, 1)

    mutate = sync
