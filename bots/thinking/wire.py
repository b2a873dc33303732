"""What the club and its worker say to each other: pickles, each after its length."""

import pickle
import struct
from typing import Any, NamedTuple

from engine.game import Level, Move

LENGTH = struct.Struct("!I")


class Suggesting(NamedTuple):
    game: str
    view: Any
    level: Level
    seed: int
    effort: float = 1.0


class Judging(NamedTuple):
    game: str
    view: Any
    move: Move
    seed: int


def pack(message: object) -> bytes:
    body = pickle.dumps(message)
    return LENGTH.pack(len(body)) + body
