"""Finds the code that a function depends on, and hashes it, without running any.

Names are followed from one top-level statement to the next, through imports, so a change to one
function or constant reaches only those who use it. Comments, docstrings, type annotations and
formatting do not count.
"""

import ast
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

_IGNORED_FIELDS = {"annotation", "returns", "ctx", "kind", "type_comment"}


class Sources:
    """The Python files under `root`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._modules: dict[str, _Module | None] = {}

    def digest(self, paths: Iterable[str]) -> str:
        """A hash of all that can be reached from these dotted paths."""
        waiting, met = list(paths), set[str]()
        for path in waiting:
            module, name = self._split(path)
            if module is None or (name and name not in module.statements | module.imports):
                raise LookupError(f"{path} does not exist")
        reached: dict[_Module, set[ast.stmt]] = defaultdict(set)
        while waiting:
            path = waiting.pop()
            module, name = self._split(path)
            if path in met or module is None:
                continue
            met.add(path)
            if name in module.imports:
                waiting.append(module.imports[name] + path.removeprefix(f"{module.name}.{name}"))
            elif not name:
                waiting += [f"{module.name}.{each}" for each in module.imports]
            for statement in module.behind(name) - reached[module]:
                reached[module].add(statement)
                waiting += module.uses[statement]
        lines = [module.lines[each] for module, found in reached.items() for each in found]
        return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()

    def _split(self, path: str) -> tuple["_Module | None", str]:
        """The innermost of our modules on a dotted path, and the name that follows it."""
        parts = path.split(".")
        for length in range(len(parts), 0, -1):
            if module := self._module(".".join(parts[:length])):
                return module, "".join(parts[length : length + 1])
        return None, ""

    def _module(self, name: str) -> "_Module | None":
        if name not in self._modules:
            stem = self._root.joinpath(*name.split("."))
            files = [stem / "__init__.py", stem.with_suffix(".py")]
            # Compared by name, as a constant may differ from a module only in case.
            found = [file for file in files if file.is_file() and _spelt_so(file, stem.name)]
            self._modules[name] = _Module(name, found[0]) if found else None
        return self._modules[name]


def _spelt_so(file: Path, name: str) -> bool:
    entry = file.parent if file.name == "__init__.py" else file
    return any(other.stem == name for other in entry.parent.iterdir())


class _Module:
    def __init__(self, name: str, file: Path) -> None:
        self.name = name
        tree = ast.parse(file.read_bytes(), file)
        self.imports = dict(pair for node in ast.walk(tree) for pair in _imported(node))
        body = [each for each in tree.body if not (_is_docstring(each) or _imported(each))]
        self.statements: dict[str, set[ast.stmt]] = {}
        for statement in body:
            for bound in _bound(statement) or [""]:
                self.statements.setdefault(bound, set()).add(statement)
        self.uses = {each: [f"{name}.{path}" for path in _paths(each)] for each in body}
        self.lines = {each: self._line(each) for each in body}

    def behind(self, name: str) -> set[ast.stmt]:
        """What defines `name`, with what runs at import for its effect. No name means all."""
        if not name:
            return set(self.lines)
        return self.statements.get(name, set()) | self.statements.get("", set())

    def _line(self, statement: ast.stmt) -> str:
        heads = {path.partition(".")[0] for path in _paths(statement)}
        origins = sorted(f"{head}={self.imports[head]}" for head in heads & self.imports.keys())
        return f"{self.name} {_spelt(statement)} {origins}"


def _imported(node: ast.AST) -> list[tuple[str, str]]:
    """Each name that an import binds, and the dotted path that it stands for."""
    if isinstance(node, ast.ImportFrom):
        return [(each.asname or each.name, f"{node.module}.{each.name}") for each in node.names]
    if isinstance(node, ast.Import):
        heads = [each.name if each.asname else each.name.partition(".")[0] for each in node.names]
        return [(each.asname or head, head) for each, head in zip(node.names, heads, strict=True)]
    return []


def _bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if not isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign):
        return []
    targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
    return [node.id for each in targets for node in ast.walk(each) if isinstance(node, ast.Name)]


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _fields(node: ast.AST) -> Iterator[tuple[str, object]]:
    """Empty fields are left out, so that every version of Python gives the same hash."""
    for field, value in ast.iter_fields(node):
        if field not in _IGNORED_FIELDS and value is not None and value != []:
            yield field, value


def _paths(node: object) -> Iterator[str]:
    """Each use of a name, with the attributes that follow it, such as "shapes.box"."""
    base = node
    while isinstance(base, ast.Attribute):
        base = base.value
    if isinstance(node, ast.AST) and isinstance(base, ast.Name):
        yield ast.unparse(node)
    elif isinstance(node, ast.AST):
        for _, value in _fields(node):
            yield from _paths(value)
    elif isinstance(node, list):
        for item in node:
            yield from _paths(item)


def _spelt(node: object) -> str:
    if isinstance(node, ast.AST):
        inside = ",".join(f"{field}={_spelt(value)}" for field, value in _fields(node))
        return f"{type(node).__name__}({inside})"
    if isinstance(node, list):
        return f"[{','.join(_spelt(item) for item in node if not _is_docstring(item))}]"
    return repr(node)
