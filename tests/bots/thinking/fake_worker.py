"""A worker that compiles nothing. Its argument says how it behaves; its answer tells its effort."""

import pickle
import sys

from bots.thinking.wire import LENGTH, Judging, pack
from engine.game import Move
from engine.games import GAMES

if __name__ == "__main__":
    manner = sys.argv[1]
    if manner == "compiles-for-ever":
        sys.stdin.read()
    answer = "ready"
    while True:
        sys.stdout.buffer.write(pack(answer))
        sys.stdout.flush()
        (length,) = LENGTH.unpack(sys.stdin.buffer.read(LENGTH.size))
        question = pickle.loads(sys.stdin.buffer.read(length))
        if manner == "dies":
            sys.exit(1)
        if manner == "hangs":
            sys.stdin.read()
        legal = GAMES[question.game].legal(question.view)
        effort = 0 if isinstance(question, Judging) else question.effort
        answer = Move(0, "cheat") if manner == "cheats" else legal[round(100 * effort)]
