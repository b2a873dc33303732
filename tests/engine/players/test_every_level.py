"""What holds for the club players of both games."""

import subprocess
import sys
from random import Random

import pytest

from engine.cards import DECK
from engine.game import Level, Refusal
from tests.engine.playing import SETUPS, play_through, setup_of, shuffle_hidden


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", ["hearts", "vandtia"])
def test_a_suggestion_never_changes_when_hidden_cards_are_swapped(name, level):
    setup, chance = setup_of(name), Random(0)
    game = setup.game
    for _, state, move in list(play_through(setup, seed=1))[:110:5]:
        if move:
            swapped = shuffle_hidden(game, state, move.seat, chance)
            one, other = (game.view(deal, move.seat) for deal in (state, swapped))
            assert game.suggest(one, level, 7, effort=0.2) == game.suggest(other, level, 7, 0.2)


@pytest.mark.parametrize("setup", SETUPS[::5], ids=str)
def test_club_players_alone_finish_a_deal_with_legal_moves(setup):
    game, players, options = setup
    state = game.deal(options, players, tuple(Random(str(setup)).sample(DECK, 52)), [])
    while seats := game.to_move(state):
        level = tuple(Level)[seats[0] % len(Level)]
        state = game.apply(state, game.suggest(game.view(state, seats[0]), level, 0, effort=0))
        assert not isinstance(state, Refusal)
    assert any(game.result(state))


@pytest.mark.parametrize("seed", [-1, 2**70])
@pytest.mark.parametrize("name", ["hearts", "vandtia"])
def test_any_whole_number_is_a_seed(name, seed):
    setup = setup_of(name)
    _, state, move = next(play_through(setup, seed=0))
    view = setup.game.view(state, move.seat)
    assert setup.game.suggest(view, Level.REGULAR, seed) in setup.game.legal(view)


def test_the_club_and_its_novices_do_without_numba_and_numpy():
    script = """
import sys
import bots.cli, bots.thinking
from engine.cards import DECK
from engine.games import GAMES
for game in GAMES.values():
    game.suggest(game.view(game.deal(game.options({}), 4, DECK, []), 0), "novice", 0)
print([name for name in ("numba", "numpy") if name in sys.modules])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
