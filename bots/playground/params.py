"""Reading a request's parameters, and the checks on them that both messengers share."""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import web

from bots.playground.chats import Entity

Json = dict[str, Any]
WRONG_SHAPE = (AttributeError, LookupError, RecursionError, TypeError, ValueError, struct.error)


class Malformed(Exception):
    """A parameter is missing or unreadable. Each messenger has its own way to say so."""


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Blame the named parameter for a value of the wrong shape."""
    try:
        yield
    except WRONG_SHAPE as error:
        raise Malformed(f"{name} is missing or invalid") from error


@dataclass
class Params:
    values: dict[str, str]
    files: dict[str, tuple[str, bytes]]

    @classmethod
    async def read(cls, request: web.Request) -> "Params":
        params = cls(dict(request.query), {})
        with reading("the body"):
            if request.content_type == "application/json":
                for name, item in (await request.json()).items():
                    params.values[name] = item if isinstance(item, str) else json.dumps(item)
            for name, value in (await request.post()).items():
                if isinstance(value, web.FileField):
                    with value.file as file:
                        params.files[name] = (value.filename, file.read())
                else:
                    params.values[name] = value if isinstance(value, str) else value.decode()
        return params

    def __contains__(self, name: str) -> bool:
        return name in self.values

    def text(self, name: str) -> str:
        return self.values.get(name, "")

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("1", "true")

    def number(self, name: str, default: int | None = None) -> int:
        if default is not None and name not in self.values:
            return default
        with reading(name):
            return int(self.values[name])

    def numbers(self, name: str) -> list[int]:
        with reading(name):
            return [int(item) for item in self.values[name].split(",")]

    def json(self, name: str) -> Any:
        with reading(name):
            return json.loads(self.values[name]) if self.values.get(name) else None


def check_bounds(text: str, entities: list[Entity]) -> None:
    """Entities count UTF-16 units, so one measured in code points slips after an emoji."""
    units = text.encode("utf-16-le")
    for entity in entities:
        start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
        if not 0 <= start < end <= len(units):
            raise Malformed(f"entity at UTF-16 offset {entity.offset} is outside the text")
        if any(edge < len(units) and 0xDC <= units[edge + 1] <= 0xDF for edge in (start, end)):
            raise Malformed(f"entity at UTF-16 offset {entity.offset} splits a UTF-16 symbol")


def picture_size(data: bytes) -> tuple[int, int]:
    """The width and height of a PNG, within what both messengers take."""
    if not data.startswith(b"\x89PNG\r\n\x1a\n"):
        raise Malformed("the stand-in reads only PNG photos")
    with reading("photo"):
        width, height = struct.unpack_from(">II", data, 16)
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise Malformed("photo has invalid dimensions")
    return width, height
