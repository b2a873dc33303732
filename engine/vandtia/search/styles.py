"""The ways in which sensible people go beyond the tips. A style is any set of them."""

import numpy as np

from engine.search.race import Ints

SAVES = 1  # keeps a transparent seven, which goes on anything, for when nothing else does
SPLITS = 2  # plays kings and better one at a time
ATTACKS = 4  # plays over the next player's face-up cards
BURNS = 8  # completes four of a rank
SHREWD = SAVES | SPLITS | ATTACKS | BURNS
WHIMSICAL = 16  # plays a card at random now and then
# How many people are supposed to have each.
SHARES = {SAVES: 0.6, SPLITS: 0.35, ATTACKS: 0.3, BURNS: 0.4}


def draw(shape: tuple[int, int], rng: np.random.Generator) -> Ints:
    has = rng.random((*shape, len(SHARES))) < np.array(list(SHARES.values()))
    styles: Ints = has @ np.array(list(SHARES))
    return styles | WHIMSICAL
