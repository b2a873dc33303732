"""How far the review can be trusted, and how the club players fare under it.

python -m tests.benchmarks.review MEASURE [--deals N] [--seed N]
"""

import argparse
import time
from collections import Counter, defaultdict
from itertools import count, islice
from random import Random
from statistics import fmean, stdev

from bots.thinking import prepare_cache
from bots.thinking.worker import warm_up
from engine.cards import DECK, SPADES
from engine.game import Level, Verdict
from engine.games import GAMES
from engine.hearts.tricks import QUEEN_OF_SPADES
from engine.review import PastDeal
from tests.benchmarks import careful_player

HEARTS, VANDTIA = GAMES.values()
FINISHES = 2  # of each line, for each flagged mistake


def told(values):
    return f"{fmean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f} over {len(values)}"


def dealt(game, chance):
    """In Hearts, with any direction of passing and nothing yet at stake."""
    earlier = [(0, 0, 0, 0)] * chance.randrange(4)
    return game.deal(game.options({}), 4, tuple(chance.sample(DECK, 52)), earlier)


def finish(game, state, players, chance):
    """A player is a level, or a function of the view."""
    first, moves = state, []
    while seats := game.to_move(state):
        player, view = players[seats[0]], game.view(state, seats[0])
        if callable(player):
            moves.append(player(view, chance))
        else:
            moves.append(game.forced(view) or game.suggest(view, player, chance.getrandbits(31)))
        state = game.apply(state, moves[-1])
    return PastDeal(game, first, moves)


def levels(game, deals, chance):
    """Each deal seats the three levels and a second regular, in random order."""
    losses, verdicts, seconds = defaultdict(list), defaultdict(Counter), []
    claimed, gained = [], []
    for _ in range(deals):
        players = chance.sample([*Level, Level.REGULAR], 4)
        deal = finish(game, dealt(game, chance), players, chance)
        for level in Level:
            seat, began = players.index(level), time.process_time()
            own = [n for n, m in enumerate(deal.moves) if m.seat == seat and deal.had_a_choice(n)]
            judged = {number: deal.judge(number, chance.getrandbits(31)) for number in own}
            seconds.append(time.process_time() - began)
            losses[level].append(sum(each.loss for each in judged.values()))
            verdicts[level].update(each.verdict for each in judged.values())
            for number, each in judged.items():
                if each.verdict is Verdict.MISTAKE:
                    claimed.append(each.loss)
                    gained.append(gain_by(deal, number, each.best, chance))
    for level in Level:
        mistakes, moves = verdicts[level][Verdict.MISTAKE], verdicts[level].total()
        print(f"{level}: loss {told(losses[level])}; mistakes {mistakes / moves:.2%} of {moves}")
    print(f"at mistakes: claimed {told(claimed)}; gained {told(gained)}")
    print(f"seconds for a seat: {told(seconds)}, at most {max(seconds):.2f}")


def gain_by(deal, number, best, chance):
    """In the true deal, with regulars finishing both lines."""
    game, played = deal.game, deal.moves[number]

    def score(move):
        line = finish(game, game.apply(deal.states[number], move), [Level.REGULAR] * 4, chance)
        return game.result(line.states[-1])[played.seat]

    return fmean(score(played) - score(best) for _ in range(FINISHES))


def queen(deals, chance):
    """Among novices who play one card in three at random."""

    def careless(view, chance):
        by_tips = HEARTS.suggest(view, Level.NOVICE, 0)
        return chance.choice(HEARTS.legal(view)) if chance.random() < 1 / 3 else by_tips

    def verdicts():
        for _ in count():
            deal = finish(HEARTS, dealt(HEARTS, chance), [careless] * 4, chance)
            for view in map(deal.view_before, range(len(deal.moves))):
                trick = view.trick
                if len(trick.cards) < 3 or sum(map(bool, view.taken)) < 2:
                    continue
                following = [m for m in HEARTS.legal(view) if m.cards[0].suit == trick.best.suit]
                over = [move for move in following if move.cards[0] > trick.best]
                takes = [m for m in over if QUEEN_OF_SPADES in (*trick.cards, *m.cards)]
                if takes and len(over) < len(following):
                    yield HEARTS.judge(view, takes[0], chance.getrandbits(31)).verdict

    print(Counter(islice(verdicts(), deals)))


def keeps(deals, chance):
    hands = (dealt(HEARTS, chance) for _ in count())
    views = (HEARTS.view(state, 0) for state in hands if state.passing)
    long = (
        view
        for view in views
        if QUEEN_OF_SPADES in view.hand and sum(card.suit == SPADES for card in view.hand) >= 5
    )
    passes = (HEARTS.suggest(view, Level.REGULAR, chance.getrandbits(31)) for view in long)
    print("kept:", told([QUEEN_OF_SPADES not in move.cards for move in islice(passes, deals)]))


def styles(deals, chance):
    lost = []
    for number in range(deals):
        players = [Level.MASTER if n == number % 4 else careful_player.choose for n in range(4)]
        deal = finish(VANDTIA, dealt(VANDTIA, chance), players, chance)
        lost.append(VANDTIA.result(deal.states[-1])[number % 4])
    print("the master lost:", told(lost))


MEASURES = {name: lambda *given, game=game: levels(game, *given) for name, game in GAMES.items()}
MEASURES |= {"queen": queen, "keeps": keeps, "styles": styles}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    prepare_cache()
    for game in GAMES.values():
        warm_up(game)
    MEASURES[given.measure](given.deals, Random(given.seed))


if __name__ == "__main__":
    main()
