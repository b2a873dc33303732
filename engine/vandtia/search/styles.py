"""The ways in which sensible people go beyond the tips. A style is any set of them."""

import numpy as np

from engine.search.race import Costs, Ints

SAVES = 1  # keeps a transparent seven, which goes on anything, for when nothing else does
SPLITS = 2  # plays kings and better one at a time
ATTACKS = 4  # plays over the next player's face-up cards
BURNS = 8  # completes four of a rank
SHREWD = SAVES | SPLITS | ATTACKS | BURNS
HOARDS = 16  # would sooner spend an ace than a transparent seven
HUNTS = 32  # remembers what the next player picked up, and plays over it
PRESSES = 64  # plays high at someone who must flip
EXPERT = 128  # follows the habits in place of all these
WHIMSICAL = 256  # plays a card at random every so often
SLIPS = 512  # does so now and then
# How many people are supposed to have each.
SHARES = {SAVES: 0.6, SPLITS: 0.35, ATTACKS: 0.3, BURNS: 0.4}
# The regular and the review make do with those. The master allows for these too.
FURTHER_SHARES = {HOARDS: 0.5, HUNTS: 0.3, PRESSES: 0.2}
EXPERTS, WHIMSICAL_PEOPLE = 0.25, 0.4
# Of a hundred plays. With none, an ending whose cards are known has one course, which is won or
# lost by accidents of style that a thinking player would step round.
FEW_WHIMS, MANY_WHIMS = 10, 40

# The styles that the master tells apart: without whims, and then with each share of them.
STEADY = list(range(EXPERT + 1))
ALL = np.array([style | whims for whims in (SLIPS, WHIMSICAL) for style in STEADY])
WHIMS = np.where(ALL & WHIMSICAL, MANY_WHIMS, FEW_WHIMS) / 100


def _prior() -> Costs:
    odds = np.full(len(ALL), 1 - EXPERTS)
    for way, share in (SHARES | FURTHER_SHARES).items():
        odds *= np.where(ALL & way, share, 1 - share)
    whims = np.where(ALL & WHIMSICAL, WHIMSICAL_PEOPLE, 1 - WHIMSICAL_PEOPLE)
    chances: Costs = np.where(ALL & EXPERT, EXPERTS, odds) * whims
    return chances


PRIOR = _prior()


def draw(shape: tuple[int, int], rng: np.random.Generator) -> Ints:
    """Styles for people whose play has not been read."""
    has = rng.random((*shape, len(SHARES))) < np.array(list(SHARES.values()))
    styles: Ints = has @ np.array(list(SHARES))
    return styles | WHIMSICAL
