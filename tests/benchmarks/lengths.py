"""How many days Hearts by days takes four people who look at it a few times a day.

It is the table's own engine, with its forced moves and deadlines. Each person looks once, at
random, in each equal part of 8:00 to 23:00, makes any move that is due with the novice's card, and
chooses ahead if they may. Nobody looks because they were called, which would be quicker.
Run: python -m tests.benchmarks.lengths [GAMES]
"""

import sys
from heapq import merge
from itertools import count
from random import Random
from statistics import mean, median, quantiles

from engine.cards import write_cards
from engine.game import Level
from engine.table import moves
from engine.table.model import Pace
from engine.times import DAY, HOUR
from tests.engine.playing import play_through, setup_of
from tests.engine.table.test_table import Sitting

MORNING, AWAKE = 8 * HOUR, 15 * HOUR


def looks_of(seat, looks, chance):
    for day in count():
        for part in range(looks):
            yield day * DAY + MORNING + (part + chance.random()) * AWAKE / looks, seat


def look(sitting, seat, chooses_ahead):
    while seat in sitting.table.to_move and sitting.table.running:
        assert sitting.move(seat) is None
    table = sitting.table
    if not (chooses_ahead and table.running) or table.seats[seat].turn.queued:
        return
    if cards := table.game.offers(view := table.view(seat)).queue:
        liked = write_cards(table.game.suggest(view, Level.NOVICE, 0).cards)
        card = liked if liked in cards else cards[0]
        sitting.do(table.seats[seat].person, moves.queue, table.seats[seat].turn.number, card)


def days_until(deals, looks, seed, chooses_ahead=True, **house_rules):
    """When each of so many deals ends, in days from a start at any waking hour."""
    sitting = Sitting(pace=Pace.DAYS, seed=seed, options={"deals": deals, **house_rules})
    chance, ends = Random(seed), []
    began, start = sitting.now, MORNING + chance.random() * AWAKE
    for hour, seat in merge(*(looks_of(seat, looks, chance) for seat in range(4))):
        if (moment := began + hour - start) < began:
            continue
        while sitting.table.running and sitting.wake_at <= moment:
            sitting.wait(sitting.wake_at - sitting.now)
        sitting.now = moment
        look(sitting, seat, chooses_ahead)
        ends += [(moment - began) / DAY] * (len(sitting.table.results) - len(ends))
        if not sitting.table.running:
            return ends
    raise AssertionError("the looks never end")


def main(games):
    print("Days for 1, 2, 3 and 4 deals: mean, median, 90th percentile, share within a week")
    for looks, chooses_ahead in (*((n, True) for n in (2, 3, 4, 5, 6, 8, 12)), (5, False)):
        played = [days_until(4, looks, seed, chooses_ahead) for seed in range(games)]
        figures = (
            f"{mean(days):5.1f} {median(days):5.1f} {quantiles(days, n=10)[-1]:5.1f}"
            f" {mean(day <= 7 for day in days):4.0%}"
            for days in zip(*played, strict=True)
        )
        print(f"{looks:2} looks, {'ahead' if chooses_ahead else 'never'}", *figures, sep=" | ")


def under_house_rules(games):
    print("Days a deal at five looks, over four deals; deals to 100 and to 50 among novices")
    for rules in ({}, {"jack_of_diamonds": True}, {"moon": "subtract"}, {"passing": False}):
        days = mean(days_until(4, 5, seed, **rules)[-1] / 4 for seed in range(games))
        deals = (mean(deals_to(to, seed, rules) for seed in range(games)) for to in (100, 50))
        print(f"{days:.2f}", *(f"{each:4.1f}" for each in deals), rules or "standard", sep=" | ")


def deals_to(target, seed, rules):
    game = play_through(setup_of("hearts", target=target, **rules), seed, wild=0)
    return sum(step.move is None for step in game)


if __name__ == "__main__":
    for measure in (main, under_house_rules):
        measure(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
