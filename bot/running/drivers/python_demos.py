"""Takes the demo calls out of a person's Python program, for its driver."""

import ast

_READERS = {"input", "stdin", "open"}


def without_demos(source: str, function: str) -> ast.Module:
    tree = ast.parse(source)
    tree.body = _without_demos(tree.body, function)
    return tree


def _without_demos(statements: list[ast.stmt], function: str) -> list[ast.stmt]:
    """Leaves out what tries the function or reads input, and what depends on that.

    A demo call may fail, take long, or leave a global changed for the real call."""
    demo_names = {function, *_READERS}
    kept: list[ast.stmt] = []
    for statement in statements:
        used, bound = _names(statement)
        is_demo = isinstance(statement, ast.Assert) or bool((used - bound) & demo_names)
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            kept.append(statement)  # defining main() is harmless; calling it is not
            demo_names |= {statement.name} if is_demo else set()
        elif function in bound or not is_demo:
            kept.append(statement)
            demo_names -= bound - {function, *_READERS}
        else:
            demo_names |= bound
    return kept


def _names(statement: ast.stmt) -> tuple[set[str], set[str]]:
    """Those that it uses, and those that it binds."""
    used: set[str] = set()
    bound: set[str] = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            (bound if isinstance(node.ctx, ast.Store) else used).add(node.id)
        elif isinstance(node, ast.Attribute):
            used.add(node.attr)
        elif isinstance(node, ast.arg):
            bound.add(node.arg)
    return used, bound
