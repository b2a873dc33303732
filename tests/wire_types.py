"""Writes the shapes of `bots/web/wire/` out for the page's type checker.

Run: python -m tests.wire_types
"""

from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

from bots.web.assets import STATIC
from bots.web.wire import circle, own, review, table, ways

FILE = STATIC / "club/wire.d.ts"
HEADING = "// Written by `python -m tests.wire_types` from bots/web/wire/.\n"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def written(kind):
    origin, parts = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind]
    if is_typeddict(kind):
        return kind.__name__
    if origin is Literal or (origin is None and issubclass(kind, Enum)):
        return " | ".join(f'"{value}"' for value in parts or kind)
    if origin is UnionType:
        return " | ".join(map(written, parts))
    if origin in (dict, Mapping):
        return f"Record<string, {written(parts[1])}>"
    if origin in (list, Sequence) or parts[-1] is ...:
        return f"Array<{written(parts[0])}>"
    return f"[{', '.join(map(written, parts))}]"


def interface(shape):
    mark = "" if shape.__total__ else "?"
    fields = "; ".join(f"{name}{mark}: {written(t)}" for name, t in get_type_hints(shape).items())
    return f"export interface {shape.__name__} {{ {fields} }}\n"


def declarations():
    named = vars(table) | vars(review) | vars(own) | vars(circle) | vars(ways)
    shapes = filter(is_typeddict, named.values())
    return HEADING + "".join(
        interface(s) for s in shapes if s not in (table.CommonView, table.OwnView)
    )


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8")
