"""Who may sit in the arena: a club player of some level, or an outside program."""

import json
import queue
import shlex
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Protocol

from bots.thinking import prepare_cache
from bots.thinking.worker import warm_up
from engine.game import AnyGame, Level, Move, read_move
from engine.record import Record, write_record

ANSWER_SECONDS = 300.0


class PlayerError(Exception):
    """A player cannot go on; the text tells the person why."""


class TimedMove(NamedTuple):
    move: Move
    seconds: float


class Contestant(Protocol):
    name: str
    outside: bool

    def answer(self, record: Record, views: Mapping[int, Any], seed: int) -> list[TimedMove]:
        """A move for each of these seats, which are to move at the end of the record."""


class ClubPlayer:
    outside = False

    def __init__(self, level: Level) -> None:
        self.name: str = level
        self._level = level

    def answer(self, record: Record, views: Mapping[int, Any], seed: int) -> list[TimedMove]:
        answers = []
        for view in views.values():
            start = time.process_time()
            move = record.game.suggest(view, self._level, seed)
            answers.append(TimedMove(move, time.process_time() - start))
        return answers


class OutsidePlayer:
    """A program that answers records as `cardclub replay - --json --suggest LEVEL` does."""

    outside = True

    def __init__(self, command: str, patience: float = ANSWER_SECONDS) -> None:
        self.name = command
        self._patience = patience
        try:
            self._program = subprocess.Popen(
                shlex.split(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                process_group=0,
            )
        except (OSError, ValueError, IndexError):
            raise PlayerError(
                f"{command!r} is neither a level ({', '.join(Level)}) nor a command that runs"
            ) from None
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def answer(self, record: Record, views: Mapping[int, Any], seed: int) -> list[TimedMove]:
        start = time.perf_counter()
        line = self._ask(write_record(record))
        seconds = time.perf_counter() - start
        try:
            suggested = json.loads(line)["suggest"]
            moves = [read_move(f"{seat} {suggested[str(seat)]}") for seat in views]
        except (ValueError, KeyError, TypeError):
            seats = " and ".join(map(str, views))
            raise PlayerError(
                f"{self.name!r} suggests no move for seat {seats}: {line.strip()[:200]}"
            ) from None
        return [TimedMove(move, seconds / len(suggested)) for move in moves]

    def close(self) -> None:
        assert self._program.stdin is not None
        with suppress(OSError):
            self._program.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._program.wait(timeout=1)
        self._program.kill()
        self._program.wait()

    def _ask(self, line: str) -> str:
        assert self._program.stdin is not None
        # If it has gone, the end of its output says so below.
        with suppress(OSError):
            print(line, file=self._program.stdin, flush=True)
        try:
            answer = self._lines.get(timeout=self._patience)
        except queue.Empty:
            raise PlayerError(
                f"{self.name!r} gave no answer in {self._patience:g} s: does it flush each line?"
            ) from None
        if not answer:
            raise PlayerError(f"{self.name!r} ended without answering")
        return answer

    def _listen(self) -> None:
        assert self._program.stdout is not None
        with self._program.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put("")


@contextmanager
def seated(name: str, game: AnyGame) -> Iterator[Contestant]:
    """The player that a word on the command line stands for, ready to be timed."""
    level = next((level for level in Level if level == name.strip().lower()), None)
    if level is None:
        program = OutsidePlayer(name)
        try:
            yield program
        finally:
            program.close()
        return
    if level != Level.NOVICE:
        prepare_cache()
        warm_up(game)
    yield ClubPlayer(level)
