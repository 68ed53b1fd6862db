"""A function's arguments and answer as text: one JSON value a line."""

import json
from collections.abc import Iterable
from itertools import chain
from typing import Any

from solvers.functions.signature import Signature, Type
from solvers.text.errors import InputError, clip

Value = Any  # a number, a boolean, a string, or a list of values
Arguments = dict[str, Value]  # by the names of the parameters

_PYTHON_TYPES: dict[str, set[type]] = {
    "int": {int},
    "long": {int},
    "double": {int, float},
    "boolean": {bool},
    "String": {str},
}
_LARGEST = {"int": 2**31 - 1, "long": 2**63 - 1, "double": 10**308}


def as_json(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)


def as_lines(values: Iterable[Value]) -> str:
    return "".join(as_json(value) + "\n" for value in values)


def quoted(value: Value) -> str:
    """The start of a value, for an error to show."""
    return clip(as_json(value[:40] if isinstance(value, list | str) else value))


def read_arguments(signature: Signature, text: str) -> Arguments:
    """The arguments in JSON lines. Raises InputError unless each has its type."""
    lines = [line for line in text.split("\n") if line.strip()]
    require_count(signature, len(lines))
    arguments = {}
    for parameter, line in zip(signature.parameters, lines, strict=True):
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            raise InputError("unreadable_value", text=clip(line)) from None
        require_type(parameter.name, parameter.type, value)
        arguments[parameter.name] = value
    return arguments


def require_count(signature: Signature, found: int) -> None:
    if found != len(signature.parameters):
        names = ", ".join(signature.names)
        raise InputError("argument_count", names=names, found=found)


def require_type(name: str, wanted: Type, value: Value) -> None:
    """Checks a whole depth of the value at a time, which is quick for large arrays."""
    level = [value]
    for depth in range(wanted.depth, -1, -1):
        allowed = {list} if depth else _PYTHON_TYPES[wanted.base]
        if not set(map(type, level)) <= allowed:
            odd = next(each for each in level if type(each) not in allowed)
            raise _wrong_type(name, wanted, odd)
        if depth:
            level = flattened(level)
    if wanted.base in _LARGEST and level:
        most = _LARGEST[wanted.base]
        least = -most - 1
        # NaN is neither the least nor the most, so each double is looked at.
        for number in level if wanted.base == "double" else [min(level), max(level)]:
            if not least <= number <= most:
                raise _wrong_type(name, wanted, number)
    if wanted.base == "String":
        try:
            "".join(level).encode()
        except UnicodeEncodeError as error:  # JSON can spell half a surrogate pair
            half = ascii(error.object[error.start])
            raise InputError("unreadable_value", text=half) from None


def _wrong_type(name: str, wanted: Type, odd: Value) -> InputError:
    return InputError("wrong_type", what=name, type=str(wanted), text=quoted(odd))


def flattened(rows: list[Value]) -> list[Value]:
    """The items of all the rows, in order."""
    if len(rows) == 1 and isinstance(rows[0], list):
        return rows[0]
    return list(chain.from_iterable(rows))


def sizes(arguments: Arguments) -> dict[str, tuple[int | float, ...]]:
    """What describes a large input in a few words: a number's value, a string's or an
    array's length, and the rows and columns of an array whose rows are equally long."""
    found: dict[str, tuple[int | float, ...]] = {}
    for name, value in arguments.items():
        if isinstance(value, list | str):
            has_rows = bool(value) and isinstance(value[0], list)
            widths = set(map(len, value)) if has_rows else set()
            found[name] = (len(value), *widths) if len(widths) == 1 else (len(value),)
        elif not isinstance(value, bool):
            found[name] = (value,)
    return found
