"""Every principle that is picked is true, by checks that share no code with the pickers."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from engine.cards import DECK
from engine.games import GAMES
from engine.record import Record, write_record
from tests.principle_checks import CHECKS, is_true, tables

WORDING = Path(__file__).parents[2] / "bots" / "games"
GAMES_PLAYED = {"hearts": 25, "vandtia": 25}
PAIRS = 6  # of moves, in each position
LONGEST = 250  # moves of a deal, since random play can drag a round out

every_game = pytest.mark.parametrize("name", GAMES)


def random_game(game, chance):
    """Its record, and the view before each move."""
    switches = [each for each in game.declared if each.is_switch and chance.random() < 0.4]
    options = game.options({each.name: each.house_rule or not each.default for each in switches})
    seats, decks, moves, views, results = chance.choice(game.seat_counts), [], [], [], []
    while len(decks) < 4 and not game.is_over(options, results):
        decks.append(tuple(chance.sample(DECK, len(DECK))))
        state = game.deal(options, seats, decks[-1], results)
        while game.to_move(state) and len(moves) < LONGEST:
            views.append(game.view(state, game.to_move(state)[0]))
            moves.append(chance.choice(game.legal(views[-1])))
            state = game.apply(state, moves[-1])
        results.append(game.result(state))
    return json.loads(write_record(Record(game, seats, options, tuple(decks), tuple(moves)))), views


@cache
def picked(name):
    """Each principle picked: whether it is true, whether it is so with the moves swapped, where."""
    game, chance, found = GAMES[name], Random(1), []
    for played in range(GAMES_PLAYED[name]):
        record, views = random_game(game, chance)
        for number, (view, table) in enumerate(zip(views, tables(record), strict=True)):
            legal = game.legal(view)
            pairs = {tuple(chance.sample(legal, 2)) for _ in range(PAIRS) if len(legal) > 1}
            for pair in pairs:
                if principle := game.review.principle(view, *pair):
                    better, worse = map(str, pair)
                    truth = is_true(principle, table, better, worse)
                    swapped = is_true(principle, table, worse, better)
                    found.append((principle, truth, swapped, (played, number, better, worse)))
    return found


@every_game
def test_every_principle_picked_is_true(name):
    assert [(principle, where) for principle, truth, _, where in picked(name) if not truth] == []


@every_game
def test_none_is_true_with_the_moves_swapped(name):
    assert [(principle, where) for principle, _, swapped, where in picked(name) if swapped] == []


@every_game
def test_every_sentence_has_a_check_and_was_met(name):
    wording = (WORDING / name / "principles.en.ftl").read_text(encoding="utf-8")
    sentences = set(re.findall(rf"^{name}-principle-(\S+) =", wording, re.MULTILINE))
    assert sentences == set(CHECKS[name]) == {principle for principle, *_ in picked(name)}


def test_a_principle_without_a_check_is_false():
    record, _ = random_game(GAMES["hearts"], Random(1))
    assert not is_true("play-well", next(tables(record)), "0 play 2C", "0 play 3C")
