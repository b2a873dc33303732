"""The requests that are held until a circle changes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class CircleChanges:
    def __init__(self) -> None:
        self._held: dict[int, set[asyncio.Event]] = {}

    @contextmanager
    def awaited(self, circle: int) -> Iterator[asyncio.Event]:
        held = self._held.setdefault(circle, set())
        held.add(change := asyncio.Event())
        try:
            yield change
        finally:
            held.remove(change)
            if not held:
                del self._held[circle]

    def changed(self, circle: int) -> None:
        for change in self._held.get(circle, ()):
            change.set()

    def all_changed(self) -> None:
        for circle in self._held:
            self.changed(circle)
