"""The worker process: compiles the search, says so, then answers questions until its input ends."""

import os
import pickle
import queue
import random
import signal
import sys
import threading
import traceback
from pathlib import Path

from bots.thinking.cache import prepare_cache
from bots.thinking.wire import LENGTH, Judging, Suggesting, pack
from engine.game import AnyGame, Judgement, Level, Move
from engine.games import GAMES

NICENESS = 10


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(max(0, NICENESS - os.nice(0)))
    # Keep the pipe to ourselves: a library's stray print would garble it.
    answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    questions: queue.SimpleQueue[Suggesting | Judging] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    cache = prepare_cache()
    for game in GAMES.values():
        cached = _files(cache)
        warm_up(game)
        if _files(cache) > cached and os.name == "posix":
            # The compiler never gives its 60 MB back, so begin again and load what it made.
            os.dup2(answers.fileno(), 1)
            os.execv(sys.executable, sys.orig_argv)
    try:
        answers.write(pack("ready"))
        while True:
            answers.write(pack(_answer(questions.get())))
    except BrokenPipeError:
        os._exit(0)


def warm_up(game: AnyGame) -> None:
    """Play one hasty deal, which compiles every part of the game's search."""
    dice = random.Random(0)
    deck = tuple(dice.sample(game.deck, len(game.deck)))
    state = game.deal(game.options({}), game.usual_seats, deck, ())
    while seats := game.to_move(state):
        seed = dice.getrandbits(31)  # with one seed, a position that recurs would do so for ever
        move = game.suggest(game.view(state, seats[0]), Level.MASTER, seed, effort=0)
        state = game.apply(state, move)


def _files(cache: Path | None) -> int:
    return len(list(cache.rglob("*.nbc"))) if cache else 0


def _listen(questions: queue.SimpleQueue[Suggesting | Judging]) -> None:
    """A thread of its own, so that the end of input is noticed in the middle of compiling."""
    source = os.fdopen(0, "rb")
    try:
        while True:
            (length,) = LENGTH.unpack(source.read(LENGTH.size))
            questions.put(pickle.loads(source.read(length)))
    finally:
        os._exit(0)


def _answer(question: Suggesting | Judging) -> Move | Judgement | None:
    game = GAMES[question.game]
    try:
        if isinstance(question, Judging):
            review = game.review
            return review.judge(question.view, question.move, question.seed) if review else None
        return game.suggest(question.view, question.level, question.seed, question.effort)
    except Exception as error:
        # One odd position must not cost every table its worker. The message could hold cards.
        print(f"The search failed with {type(error).__name__}:", file=sys.stderr)
        traceback.print_tb(error.__traceback__)
        return None


if __name__ == "__main__":
    main()
