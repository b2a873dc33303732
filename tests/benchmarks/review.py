"""How far the review can be trusted, and how the club players fare under it.

python -m tests.benchmarks.review MEASURE [--deals N] [--seed N]
"""

import argparse
import time
from bisect import bisect
from collections import Counter, defaultdict
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count, dropwhile, groupby, islice
from operator import itemgetter
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

from bots.thinking import prepare_cache
from bots.thinking.worker import warm_up
from engine.cards import DECK, SPADES
from engine.game import EVEN, Level, Verdict
from engine.games import GAMES
from engine.hearts.tricks import ALL_POINTS, JACKS_BONUS, QUEEN_OF_SPADES
from engine.review import PastDeal
from engine.vandtia.rules import is_stalemate

HEARTS, VANDTIA = GAMES.values()
VANDTIA_SEATS = (2, 3, 4, 4, 4, 5)
MOST_JUDGED = 24  # decisions of a deal, so that a few long rounds do not give all the mistakes
OTHERS_TRIED = 0.03  # of the moves that are no mistakes
BANDS = (0.0, 0.02, 0.1, 0.3, 0.5, 0.7, 0.9, 0.98)


def told(values):
    return f"{fmean(values):.3f} ± {stdev(values) / len(values) ** 0.5:.3f} over {len(values)}"


def dealt(game, chance, players=4, **options):
    """In Hearts, with any direction of passing and nothing yet at stake."""
    earlier = [(0, 0, 0, 0)] * chance.randrange(4)
    return game.deal(game.options(options), players, tuple(chance.sample(DECK, 52)), earlier)


def move_by(game, player, view, chance):
    """A player is a level, or a function of the view."""
    if callable(player):
        return player(view, chance)
    return game.forced(view) or game.suggest(view, player, chance.getrandbits(31))


def careless(game):
    """A novice who makes one move in three at random."""

    def choose(view, chance):
        by_tips = game.suggest(view, Level.NOVICE, 0)
        return (
            chance.choice(game.offers(view).moves or game.legal(view))
            if chance.random() < 1 / 3
            else by_tips
        )

    return choose


def decisions(deal, seat):
    return [n for n, move in enumerate(deal.moves) if move.seat == seat and deal.had_a_choice(n)]


def finish(game, state, players, chance):
    first, moves = state, []
    while seats := game.to_move(state):
        moves.append(move_by(game, players[seats[0]], game.view(state, seats[0]), chance))
        state = game.apply(state, moves[-1])
    return PastDeal(game, first, moves)


def levels(game, deals, chance):
    """Each deal seats the three levels and a second regular, in random order."""
    losses, verdicts, seconds = defaultdict(list), defaultdict(Counter), []
    for _ in range(deals):
        players = chance.sample([*Level, Level.REGULAR], 4)
        deal = finish(game, dealt(game, chance), players, chance)
        for level in Level:
            seat, began = players.index(level), time.process_time()
            judged = [deal.judge(n, chance.getrandbits(31)) for n in decisions(deal, seat)]
            seconds.append(time.process_time() - began)
            losses[level].append(sum(each.loss for each in judged))
            verdicts[level].update(each.verdict for each in judged)
    for level in Level:
        mistakes, moves = verdicts[level][Verdict.MISTAKE], verdicts[level].total()
        print(f"{level}: loss {told(losses[level])}; mistakes {mistakes / moves:.2%} of {moves}")
    print(f"seconds for a seat: {told(seconds)}, at most {max(seconds):.2f}")


def honesty(game, mistakes, chance, **options):
    """Whether what a learner is shown comes true in the true deal, with regulars playing on."""
    gains, shown = defaultdict(list), defaultdict(list)
    with suppress(KeyboardInterrupt):
        for deal, state, judged in learners_moves(game, chance, options):
            reason, is_mistake = judged.reason, judged.verdict is Verdict.MISTAKE
            better, worse = (
                [played_on(game, state, move, chance) for _ in range(1 + is_mistake)]
                for move in (reason.better, reason.worse)
            )
            for figure, lines in ((reason.figure, better), (reason.other_figure, worse)):
                came = fmean(line[reason.kind] for line in lines)
                for row in [reason.kind] + [band(figure)] * ("points" not in reason.kind):
                    shown[row].append((deal, figure, came))
            for kind in (("net-points", "points") if game is HEARTS else ("lose",)) * is_mistake:
                gain = fmean(w[kind] - b[kind] for b, w in zip(better, worse, strict=True))
                gains[kind].append((deal, judged.loss, gain))
            if any(len(entries) >= mistakes for entries in gains.values()):
                break
    for row, entries in (*((f"gain in {k}", e) for k, e in gains.items()), *sorted(shown.items())):
        came = [[entry[2] for entry in one] for _, one in groupby(entries, itemgetter(0))]
        print(f"{row}: said {fmean(entry[1] for entry in entries):.3f}, was {by_deal(came)}")


def learners_moves(game, chance, options):
    """The mistakes of novices and careless players among regulars, and some other moves."""
    for deals in count():
        players = [Level.REGULAR] * (4 if game is HEARTS else chance.choice(VANDTIA_SEATS))
        seats = chance.sample(range(len(players)), len(players) // 2)
        for seat in seats:
            players[seat] = chance.choice([Level.NOVICE, careless(game)])
        deal = finish(game, dealt(game, chance, len(players), **options), players, chance)
        own = [number for seat in seats for number in decisions(deal, seat)]
        for number in chance.sample(own, min(len(own), MOST_JUDGED)):
            is_drawn = chance.random() < OTHERS_TRIED
            if is_drawn or looks_costly(deal, number, chance):
                judged = deal.judge(number, chance.getrandbits(31))
                if judged.verdict is Verdict.MISTAKE or (is_drawn and judged.reason.kind != EVEN):
                    yield deals, deal.states[number], judged


def looks_costly(deal, number, chance):
    """At a glance, with worlds of its own. It spares most moves a full judgement."""
    judge = import_module(f"engine.{deal.game.name}.search.judge")
    hasty = {
        name: each._replace(playouts=each.playouts // 15, worlds=each.worlds // 15)
        for name in (("PASS", "PLAY") if deal.game is HEARTS else ("STANDARD",))
        for each in [getattr(judge, name)]
    }
    floor = min(each.mistake for each in hasty.values()) * 3 / 4
    with patch.multiple(judge, **hasty, **{"WORLDS_TRIED": 300} if deal.game is HEARTS else {}):
        return deal.judge(number, chance.getrandbits(31)).loss > floor


def band(figure):
    return f"forced to {figure}" if figure in (0, 1) else f"{BANDS[bisect(BANDS, figure) - 1]} up"


def by_deal(deals):
    """What happens in one deal goes together, and the error allows for that."""
    values = [value for deal in deals for value in deal]
    mean = fmean(values)
    error = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals) ** 0.5 / len(values)
    return f"{mean:.3f} ± {error:.3f} over {len(values)}"


def played_on(game, state, move, chance):
    """What came of the move, for each kind of reason."""
    seat, before, state = move.seat, state, game.apply(state, move)
    while (seats := game.to_move(state)) and (game is HEARTS or game.is_in_play(state, seat)):
        state = game.apply(state, move_by(game, Level.REGULAR, game.view(state, seats[0]), chance))
    if game is VANDTIA:
        since = state.events[len(before.events) :]
        later = list(dropwhile(lambda event: event.seat == seat, since))
        at_once = since[1 : len(since) - len(later)]
        return {
            "lose": state.result[seat] if state.result else 0,
            "forced": any(event.taken for event in later[:1]),
            # More than the card that was turned: the pile under one's own two.
            "stuck": any(event.taken != event.cards for event in at_once if event.taken)
            or next((bool(event.taken) for event in later if event.seat == seat), False),
        }
    scores = game.result(state)
    is_moon, is_own = ALL_POINTS in state.taken, state.taken[seat] == ALL_POINTS
    usual = ALL_POINTS + JACKS_BONUS * state.terms.jack_of_diamonds
    return {
        "points": scores[seat],
        "net-points": scores[seat] - (sum(scores) - usual) / 4,
        "queen": any(QUEEN_OF_SPADES in t.cards and t.winner == seat for t in state.tricks),
        "jack": any(t.has_jack(state.terms) and t.winner == seat for t in state.tricks),
        "moon": is_own,
        "their-moon": is_moon and not is_own,
    }


def hints(deals, chance):
    """Rounds of Vändtia among regulars, for someone who follows every hint."""

    def hinted(view, chance):
        seed = chance.getrandbits(31)
        move = VANDTIA.forced(view) or VANDTIA.suggest(view, Level.MASTER, seed)
        return (
            move if VANDTIA.forced(view) else VANDTIA.review.judge(view, move, seed).reason.better
        )

    ends = Counter()
    for _ in range(deals):
        deal = finish(VANDTIA, dealt(VANDTIA, chance), [hinted, *[Level.REGULAR] * 3], chance)
        end = deal.states[-1]
        ends["lost" if end.result[0] else "not lost", "stalemate" * is_stalemate(end)] += 1
    print(ends)


def queen(deals, chance):
    def verdicts():
        for _ in count():
            deal = finish(HEARTS, dealt(HEARTS, chance), [careless(HEARTS)] * 4, chance)
            for view in map(deal.view_before, range(len(deal.moves))):
                trick = view.trick
                if len(trick.cards) < 3 or sum(map(bool, view.taken)) < 2:
                    continue
                following = [m for m in HEARTS.legal(view) if m.cards[0].suit == trick.best.suit]
                over = [move for move in following if move.cards[0] > trick.best]
                takes = [m for m in over if QUEEN_OF_SPADES in (*trick.cards, *m.cards)]
                if takes and len(over) < len(following):
                    yield HEARTS.review.judge(view, takes[0], chance.getrandbits(31)).verdict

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


MEASURES = {name: partial(levels, game) for name, game in GAMES.items()}
MEASURES |= {f"{name}-honesty": partial(honesty, game) for name, game in GAMES.items()}
MEASURES |= {"jack-honesty": partial(honesty, HEARTS, jack_of_diamonds=True)}
MEASURES |= {"queen": queen, "keeps": keeps, "hints": hints}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--deals", type=int, default=100, help="for honesty, mistakes")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    prepare_cache()
    for game in GAMES.values():
        warm_up(game)
    MEASURES[given.measure](given.deals, Random(given.seed))


if __name__ == "__main__":
    main()
