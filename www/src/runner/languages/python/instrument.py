"""Rewrites a program so that its subscripts, mutations and conditions call the tracer, and notes what each line uses."""

import ast
import collections

MUTATORS = set(
    "append appendleft extend extendleft insert pop popleft popitem remove clear sort reverse rotate update "
    "difference_update intersection_update put get".split()
)
KEYED_METHODS = {"add", "get", "discard", "remove", "setdefault"}
MUTATING_FUNCTIONS = {"shuffle", "insort", "insort_left", "insort_right"}


def hook(name, node, *arguments):
    return ast.copy_location(ast.Call(ast.Name(f"__{name}__", ast.Load()), list(arguments), []), node)


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def header_of(statement):
    """The expressions of a statement, without the statements inside it."""
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, (ast.stmt, ast.ExceptHandler, ast.match_case)):
            yield from ast.walk(child)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, source):
        self.lines = source.split("\n")
        # The names that each line may change or index.
        self.names = collections.defaultdict(dict)
        # The lines on which a whole loop stands.
        self.one_line_loops = set()
        # The methods and functions that each name is used with, and the names that are indexed as grids.
        self.uses = collections.defaultdict(set)
        self.grids = set()
        self.tests = []
        self.tree = self.visit(ast.parse(source))
        ast.fix_missing_locations(self.tree)
        # A statement is one step, however many lines it takes.
        for statement in filter(lambda node: isinstance(node, ast.stmt), ast.walk(self.tree)):
            for node in header_of(statement):
                node.lineno = node.end_lineno = statement.lineno
                node.col_offset = node.end_col_offset = 0

    def visit(self, node):
        if isinstance(node, ast.stmt):
            self.note_names(node)
        # Annotations and patterns are not evaluated as expressions.
        kept = {field: getattr(node, field) for field in ("annotation", "returns", "pattern") if getattr(node, field, None)}
        for field in kept:
            setattr(node, field, None)
        node = super().visit(node)
        for field, value in kept.items():
            setattr(node, field, value)
        return node

    def note_names(self, statement):
        names = self.names[statement.lineno]
        if isinstance(statement, (ast.For, ast.While)) and statement.body[0].lineno == statement.lineno:
            self.one_line_loops.add(statement.lineno)
        for node in header_of(statement):
            used = node.args if isinstance(node, ast.Call) else [node.value] if isinstance(node, (ast.Attribute, ast.Subscript)) else []
            stored = [node] if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)) else []
            names.update((name.id, None) for name in used + stored if isinstance(name, ast.Name))

    def visit_Subscript(self, node):
        chain = [node]
        while isinstance(chain[0].value, ast.Subscript):
            chain.insert(0, chain[0].value)
        if len(chain) > 1 and not isinstance(chain[1].slice, (ast.Constant, ast.Slice)):
            self.grids.add(last_name(chain[0].value))
        base = self.visit(chain[0].value)
        keys = [self.visit(link.slice) for link in chain]
        if isinstance(node.ctx, ast.Load):
            return hook("read", node, base, *keys)
        node.value = hook("target", node, base, *keys[:-1])
        node.slice = keys[-1]
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = hook("mutate", node, node.value)
        return node

    def visit_Compare(self, node):
        self.generic_visit(node)
        if len(node.ops) == 1 and isinstance(node.ops[0], (ast.In, ast.NotIn)):
            node.comparators[0] = hook("keys", node, node.comparators[0])
        return node

    def visit_Call(self, node):
        function = last_name(node.func) or ""
        if isinstance(node.func, ast.Attribute):
            self.uses[last_name(node.func.value)].add(function)
        if node.args:
            self.uses[last_name(node.args[0])].add(f"{function}()")
        self.generic_visit(node)
        if function in MUTATING_FUNCTIONS and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = hook("mutate", node, node.args[0])
        elif isinstance(node.func, ast.Attribute) and function in MUTATORS | KEYED_METHODS:
            node.func.value = hook("receiver", node, node.func.value, ast.Constant(function))
        return node

    def tested(self, node):
        if isinstance(node, ast.BoolOp):
            node.values = [self.tested(value) for value in node.values]
            return node
        if isinstance(node, ast.UnaryOp) and isinstance(node.operand, ast.BoolOp):
            node.operand = self.tested(node.operand)
            return node
        line = self.lines[node.lineno - 1].encode()
        end = node.end_col_offset if node.end_lineno == node.lineno else len(line)
        columns = [len(line[:at].decode(errors="ignore").encode("utf-16-le")) // 2 for at in (node.col_offset, end)]
        self.tests.append([{"Test": [node.lineno, *columns, is_true]} for is_true in (False, True)])
        return hook("test", node, ast.Constant(len(self.tests) - 1), self.visit(node))

    def visit_If(self, node):
        test = self.tested(node.test)
        node.test = None
        self.generic_visit(node)
        node.test = test
        return node

    visit_While = visit_If

    def visit_Return(self, node):
        if not isinstance(node.value, ast.BoolOp):
            return self.generic_visit(node)
        node.value = self.tested(node.value)
        return node
