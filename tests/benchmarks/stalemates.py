"""How often Vändtia among novices ends in stalemate: `python -m tests.benchmarks.stalemates`."""

from collections import deque
from statistics import median

from engine.vandtia.rules import is_stalemate
from tests.engine.playing import play_through, setup_of

ROUNDS = 10_000


def rounds_among_novices(count):
    """The last position of each round, with four seats and the usual options."""
    setup = setup_of("vandtia")
    for seed in range(count):
        yield deque(play_through(setup, seed, wild=0), maxlen=1).pop().state


def main():
    ends = [(is_stalemate(state), len(state.events)) for state in rounds_among_novices(ROUNDS)]
    stalemates, moves = sum(stale for stale, _ in ends), [length for _, length in ends]
    print(f"{stalemates} of {ROUNDS:,} rounds ended in stalemate ({stalemates / ROUNDS:.2%})")
    print(f"moves in a round: median {median(moves):.0f}, most {max(moves)}")


if __name__ == "__main__":
    main()
