"""How many mistakes are given a principle, which, and whether each is true of its position.

python -m tests.benchmarks.principles [--hearts N] [--vandtia N] [--seed N] [--save FILE]
python -m tests.benchmarks.principles --read FILE
"""

import argparse
import json
import sys
from collections import Counter, defaultdict
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from bots.thinking import prepare_cache
from engine.cards import DECK
from engine.game import Judgement, Level, Verdict
from engine.record import Record, read_record, write_record
from engine.review import finished_deals, principle_of
from tests.benchmarks.review import HEARTS, VANDTIA, VANDTIA_SEATS, careless, decisions, finish
from tests.principle_checks import is_true, tables

KINDS = ("novice", "regular", "careless")
WITH_HOUSE_RULES = 0.3  # of the tables
HEARTS_DEALS = 4  # of a game, for each way of passing
MOST_JUDGED = 40  # decisions of a deal, so that a few long rounds do not give all the mistakes
JUDGED = TypeAdapter(dict[int, Judgement])


class Sitting(NamedTuple):
    """A game, and what the master makes of one seat's decisions, by their numbers in the record."""

    kind: str
    record: Record
    judged: dict[int, Judgement]


def sittings(game, deals, chance):
    for kind in cycle(KINDS):
        if deals <= 0:
            return
        each = sitting(game, kind, min(deals, HEARTS_DEALS), chance)
        deals -= len(each.record.decks)
        yield each


def sitting(game, kind, deals, chance):
    """Among regulars and novices."""
    options = game.options(house_rules(game, chance))
    seats = 4 if game is HEARTS else chance.choice(VANDTIA_SEATS)
    players = chance.choices([Level.REGULAR, Level.NOVICE], [2, 1], k=seats)
    seat = chance.randrange(seats)
    players[seat] = careless(game) if kind == "careless" else Level(kind)
    decks, moves, results, judged = [], [], [], {}
    while len(decks) < deals and not game.is_over(options, results):
        decks.append(tuple(chance.sample(DECK, len(DECK))))
        deal = finish(game, game.deal(options, seats, decks[-1], results), players, chance)
        own = decisions(deal, seat)
        for number in sorted(chance.sample(own, min(len(own), MOST_JUDGED))):
            judged[len(moves) + number] = deal.judge(number, chance.getrandbits(31))
        moves += deal.moves
        results.append(game.result(deal.states[-1]))
    return Sitting(kind, Record(game, seats, options, tuple(decks), tuple(moves)), judged)


def house_rules(game, chance):
    if chance.random() >= WITH_HOUSE_RULES:
        return {}
    switches = (option for option in game.declared if option.is_switch)
    return {
        option.name: not option.default if isinstance(option.default, bool) else option.house_rule
        for option in switches
        if chance.random() < 1 / 2
    }


def write_sitting(each):
    record, judged = json.loads(write_record(each.record)), JUDGED.dump_json(each.judged)
    return json.dumps({"kind": each.kind, "record": record, "judged": json.loads(judged)})


def read_sitting(line):
    fields = json.loads(line)
    record = read_record(json.dumps(fields["record"]))
    return Sitting(fields["kind"], record, JUDGED.validate_python(fields["judged"]))


def judged_moves(each):
    """Each as its deal, its number there, its judgement, and the table as the checks see it."""
    replayed = tables(json.loads(write_record(each.record)))
    for first, deal in finished_deals(each.record):
        for number, table in enumerate(islice(replayed, len(deal.moves))):
            if first + number in each.judged:
                yield deal, number, each.judged[first + number], table


def compared(move, judged):
    """The better and the worse move, as a record writes them."""
    pair = (move, judged.reason.worse) if judged.verdict is Verdict.GOOD else (judged.best, move)
    return [str(each) for each in pair]


def report(game, played):
    """Returns how many of the principles shown were false."""
    by_kind, by_name = defaultdict(Counter), defaultdict(Counter)
    false = defaultdict(Counter)
    for each in played:
        for deal, number, judged, table in judged_moves(each):
            if judged.verdict is Verdict.GOOD and not judged.margin:
                continue
            name = principle_of(deal, number, judged)
            by_name[name][judged.verdict] += 1
            if name and not is_true(name, table, *compared(deal.moves[number], judged)):
                false[name][judged.verdict] += 1
            for kind in (each.kind, "all"):
                by_kind[kind, judged.verdict][bool(name)] += 1
    print(f"{game.name}, {sum(len(each.record.decks) for each in played)} deals")
    verdicts = (Verdict.MISTAKE, Verdict.INACCURACY, Verdict.GOOD)
    print_row("with a principle", ["mistakes", "inaccuracies", "clearly good"])
    for kind in (*KINDS, "all"):
        print_row(kind, [share(by_kind[kind, verdict]) for verdict in verdicts])
    names = sorted(filter(None, by_name), key=lambda name: -by_name[name][Verdict.MISTAKE])
    for name in names:
        print_row(name, [f"{by_name[name][v]}, {false[name][v]} false" for v in verdicts])
    shown, untrue = (sum(counts[name].total() for name in names) for counts in (by_name, false))
    print(f"  {shown} shown, {untrue} false")
    return untrue


def share(named):
    return f"{named[True]} of {named.total()}, {named[True] / (named.total() or 1):.0%}"


def print_row(title, cells):
    print(f"  {title:26}" + "".join(f"{cell:>20}" for cell in cells))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hearts", type=int, default=130, help="deals")
    parser.add_argument("--vandtia", type=int, default=80, help="rounds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", type=Path, help="keep the records and their judgements")
    parser.add_argument("--read", type=Path, help="use those that were kept, and play none")
    given = parser.parse_args()
    if given.read:
        played = [read_sitting(line) for line in given.read.read_text().splitlines()]
    else:
        prepare_cache()
        asked = ((HEARTS, given.hearts), (VANDTIA, given.vandtia))
        played = [each for game, n in asked for each in sittings(game, n, Random(given.seed))]
    if given.save:
        given.save.write_text("".join(f"{write_sitting(each)}\n" for each in played))
    false = [
        report(game, [each for each in played if each.record.game is game])
        for game in (HEARTS, VANDTIA)
    ]
    if any(false):
        sys.exit(f"{sum(false)} of the principles shown are false")


if __name__ == "__main__":
    main()
