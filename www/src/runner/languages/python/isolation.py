"""Puts the interpreter back as it was before a run. Starting a new one would take seconds."""

import ast
import atexit
import gc
import importlib
import os
import sys


class Snapshot:
    """The names in every loaded module, and the classes and lists of the modules that a program imports."""

    def __init__(self, source):
        imported = [sys, *import_all(source)]
        self.modules = dict(sys.modules)
        spaces = [vars(module) for name, module in self.modules.items() if name != "__main__" and hasattr(module, "__dict__")]
        values = [value for module in imported for value in vars(module).values()]
        self.spaces = [(space, dict(space)) for space in [*spaces, os.environ]]
        self.classes = [(value, dict(vars(value))) for value in values if isinstance(value, type)]
        self.lists = [(value, list(value)) for value in values if type(value) is list]
        self.digits = sys.get_int_max_str_digits()
        self.folder = os.getcwd()
        gc.collect()
        # Frozen objects are not examined again, which makes the collection after each run quick.
        gc.freeze()

    def restore(self):
        for space, saved in self.spaces:
            if space != saved:
                # A package keeps the submodules that were first loaded during the run.
                for name in space.keys() - saved.keys():
                    if not is_submodule(space, name):
                        del space[name]
                space.update(saved)
        for cls, saved in self.classes:
            if vars(cls) != saved:
                restore_class(cls, saved)
        for items, saved in self.lists:
            items[:] = saved
        sys.modules.update(self.modules)
        sys.setrecursionlimit(1000)
        sys.set_int_max_str_digits(self.digits)
        os.chdir(self.folder)
        atexit._clear()
        if "random" in sys.modules:
            sys.modules["random"].seed()
        gc.enable()
        # A file that is closed late could close the next run's stream.
        gc.collect()


def import_all(source):
    """Imports what the program will, so that the snapshot has those modules untouched."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    for name in names - {"__main__", "this", "antigravity"}:
        try:
            if name.partition(".")[0] in sys.stdlib_module_names:
                yield importlib.import_module(name)
        except ImportError:
            pass


def is_submodule(space, name):
    return sys.modules.get(f"{space.get('__name__')}.{name}") is space[name]


def restore_class(cls, saved):
    for name in vars(cls).keys() - saved.keys():
        delattr(cls, name)
    for name, value in saved.items():
        if name not in vars(cls) or vars(cls)[name] is not value:
            setattr(cls, name, value)
