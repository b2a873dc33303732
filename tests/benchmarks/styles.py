"""How often one Vändtia player loses among three of another kind.

python -m tests.benchmarks.styles STYLE... [--player master] [--rounds N] [--seed N] [--rule NAME]

A style is a level, or the name of a module in tests/benchmarks/opponents. A seed settles the
decks, whoever plays them.
"""

import argparse
import time
from importlib import import_module
from random import Random
from statistics import fmean, quantiles

from bots.thinking import prepare_cache
from bots.thinking.worker import warm_up
from engine.cards import DECK
from engine.game import Level
from engine.games import GAMES

VANDTIA = GAMES["vandtia"]
SEATS = 4


def player_named(name, effort=1.0):
    if name not in tuple(Level):
        return import_module(f"tests.benchmarks.opponents.{name}").choose
    return lambda view, chance: VANDTIA.suggest(view, Level(name), chance.getrandbits(31), effort)


def loses(player, others, options, seat, seed, seconds):
    """Plays a round until the player's fate is known, noting the time of each choice."""
    chance = Random(seed)
    state = VANDTIA.deal(options, SEATS, tuple(chance.sample(DECK, 52)), [])
    while (seats := VANDTIA.to_move(state)) and VANDTIA.is_in_play(state, seat):
        view, began = VANDTIA.view(state, seats[0]), time.process_time()
        if not (move := VANDTIA.forced(view)):
            move = (player if view.seat == seat else others)(view, chance)
            if view.seat == seat:
                seconds.append(time.process_time() - began)
        state = VANDTIA.apply(state, move)
    return bool(state.result and state.result[seat])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("styles", nargs="+")
    parser.add_argument("--player", default=Level.MASTER)
    parser.add_argument("--effort", type=float, default=1.0, help="a share of the player's budget")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], help="a switch to turn on")
    given = parser.parse_args()
    prepare_cache()
    warm_up(VANDTIA)
    player = player_named(given.player, given.effort)
    options = VANDTIA.options(dict.fromkeys(given.rule, True))
    for style in given.styles:
        others, seconds = player_named(style), []
        lost = fmean(
            loses(player, others, options, number % SEATS, f"{given.seed} {number}", seconds)
            for number in range(given.rounds)
        )
        error = (lost * (1 - lost) / given.rounds) ** 0.5
        print(
            f"{given.player} among {style}s lost {100 * lost:.1f} ± {100 * error:.1f}%"
            f" of {given.rounds}; {len(seconds)} choices took {1000 * fmean(seconds):.1f} ms,"
            f" 95th percentile {1000 * quantiles(seconds, n=20)[-1]:.0f},"
            f" at most {1000 * max(seconds):.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
