"""The Vändtia master reads styles, plans its endings without peeking, and knows the house rules."""

from random import Random

import numpy as np
import pytest
from numba import njit

from engine.cards import DECK
from engine.game import EVEN, Level, Verdict, read_move
from engine.vandtia.search import habits, player, playout, reading, styles, tree, worlds
from engine.vandtia.search.board import (
    ACE,
    CHANCE_CARD,
    DOWN,
    HAND,
    IDLE,
    KNOWN,
    SLOTS,
    STOCK,
    STYLE,
    TWO,
    UP,
)
from engine.vandtia.search.playout import FORCED, LOST, STUCK
from engine.vandtia.terms import terms_of
from tests.benchmarks.review import careless, finish
from tests.benchmarks.styles import player_named
from tests.engine.players.test_compiled_vandtia import true_board, turns
from tests.engine.players.test_honest_review import ending, figures, judged
from tests.engine.playing import shuffle_hidden
from tests.engine.vandtia.positions import VANDTIA


def under(state, **rules):
    return state._replace(terms=terms_of(rules))


def round_among(players, seed):
    chance = Random(seed)
    state = VANDTIA.deal(VANDTIA.options({}), len(players), tuple(chance.sample(DECK, 52)), [])
    return finish(VANDTIA, state, players, chance)


def test_the_weights_fit_the_habits():
    assert len(habits.WEIGHTS) == habits.CELLS


def test_a_play_is_read_on_the_table_as_it_stood_with_cards_that_were_really_held():
    compared, public = 0, np.r_[UP:DOWN, SLOTS:IDLE, CHANCE_CARD:STOCK, KNOWN:STYLE]
    for seed in range(6):
        deal = round_among([careless(VANDTIA)] * 3, seed)
        state = deal.states[min(70, len(deal.moves) - 1)]
        read = [seat for seat in (1, 2) if state.players[seat].cards_left]
        plays = [e for e in state.events[4:] if e.verb == "play" and e.seat in read]
        past = reading.plays_so_far(VANDTIA.view(state, 0))
        for event, (board, played) in zip(plays[::-1], past, strict=True):
            truth, held = true_board(deal.states[event.number]), HAND + event.seat
            assert (board[public] == truth[public]).all()
            source = board[held] or board[UP + event.seat]
            for shift in range(0, 52, 4):
                assert board[held] >> shift & 15 <= truth[held] >> shift & 15
                assert played >> shift & 15 <= source >> shift & 15
            compared += 1
    assert compared > 100


def test_a_hoarder_a_novice_and_a_careless_player_are_told_apart():
    players = [Level.NOVICE, player_named("hoarder"), Level.NOVICE, careless(VANDTIA)]
    views = [VANDTIA.view(round_among(players, seed).states[60], 0) for seed in range(12)]
    read = np.mean([reading.read(view) for view in views], axis=0)
    saves, whims = (
        read[:, styles.ALL & way > 0].sum(1) for way in (styles.SAVES, styles.WHIMSICAL)
    )
    assert saves[1] > saves[2] + 0.15
    assert whims[3] > whims[2] + 0.15


def test_neither_habits_nor_the_tree_see_a_hidden_card():
    row_of, chance, changed = njit(tree.row_of), Random(0), 0
    for state, move in turns(3)[::7]:
        if move.verb == "play" and not state.opening:
            board = true_board(state)
            other = true_board(shuffle_hidden(VANDTIA, state, move.seat, chance))
            other[KNOWN:STYLE] = board[KNOWN:STYLE]
            for seat in range(3):  # those who picked up cards keep them
                if board[KNOWN + seat]:
                    other[HAND + seat] = board[HAND + seat]
            changed += (board != other).any()
            met = tree.seedling(1000)
            assert row_of(board, met) == row_of(other, met) != tree.NOWHERE
            picks = playout.picks([styles.EXPERT], [board, other])
            assert picks[0] == picks[1]
    assert changed > 30


def lost_in_playouts(state, move, met):
    view, rng = VANDTIA.view(state, 0), np.random.default_rng(0)
    boards = worlds.sample(view, 4000, rng, reading.read(view))
    outcomes = playout.outcomes(np.array([player.plan(move)]), boards, 0, met)
    return (outcomes[0, 2000:] & LOST).mean()


def test_the_tree_finds_better_endings_than_habit_alone():
    duels = [
        ending("4D 7H 7S JD AH / 8C / 8S", "3S 5D 8D 9D QD KH AD"),
        ending("2S 7D KC AS / QH QS / 7H", "8H 8S 9C 9D 9S JH QC KS"),
        ending("3C 5C 8C JC KC 2C", "4D 6D 9D QD AD"),
    ]
    by_habit, by_tree = (
        sum(
            lost_in_playouts(state, VANDTIA.legal(VANDTIA.view(state, 0))[0], met())
            for state in duels
        )
        for met in (lambda: tree.NO_TREE, lambda: tree.seedling(4000))
    )
    assert by_tree < 0.8 * by_habit


@pytest.mark.parametrize("level", [Level.REGULAR, Level.MASTER])
@pytest.mark.parametrize(
    ("mine", "rules", "best"),
    [
        # The other goes out on anything but an ace, which they must pick up.
        ("9C TC", {"any_last_card": True}, "TC"),
        ("9C 2C", {"any_last_card": True, "two_again": True}, "2C"),
        ("9C AC", {"any_last_card": True}, "AC"),
        ("3C AC 2C", {"two_again": True}, "AC"),
    ],
)
def test_the_way_out_that_a_house_rule_opens_is_taken(mine, rules, best, level):
    view = VANDTIA.view(under(ending(mine, "KD", pile="8S"), **rules), 0)
    assert VANDTIA.suggest(view, level, 0) == read_move(f"0 play {best}")


@pytest.mark.parametrize("level", [Level.REGULAR, Level.MASTER])
@pytest.mark.parametrize(
    ("mine", "rules"),
    [
        ("TC JC JH", {}),
        ("4H AC AD AH AS", {"any_last_card": True}),
        ("2C 2H 2S KH KS", {"two_again": True}),
        ("2C 5C", {"any_last_card": True, "two_again": True}),
    ],
)
def test_a_sure_way_out_is_taken_at_once_though_waiting_looks_as_safe(mine, rules, level):
    state = under(ending(mine, "3D 3H 4D 6C 6D 8C 9C 9D QD"), **rules)
    while state.result is None:
        assert state.turn == 0
        state = VANDTIA.apply(state, VANDTIA.suggest(VANDTIA.view(state, 0), level, 0))
    assert state.result == (0, 1)


def test_a_two_and_then_the_last_card_is_judged_a_sure_way_out():
    state = under(ending("2C 9C", "KD", pile="8S"), two_again=True, any_last_card=True)
    found = judged(VANDTIA, state, "0 play 9C")
    assert found.best == read_move("0 play 2C")
    assert figures(found)[0] == 0 < 0.9 < figures(found)[1]


def test_a_pile_taken_after_ones_own_two_counts_as_stuck_and_not_as_forced():
    view = VANDTIA.view(under(ending("2C AC", "3D 4D", pile="8S"), two_again=True), 0)
    boards = worlds.sample(view, 20, np.random.default_rng(0))
    two, ace = playout.outcomes(np.array([(TWO, 1), (ACE, 1)]), boards, 0) & (STUCK | FORCED)
    assert (set(two), set(ace)) == ({STUCK}, {FORCED})


def test_the_review_does_not_blame_a_move_whose_point_only_the_master_sees(monkeypatch):
    state = ending("7H 8H AS 2C TH KS", "JS KD 7D 9D JH")
    found = judged(VANDTIA, state, "0 play KS")
    assert (found.verdict, found.loss, found.reason.kind) == (Verdict.GOOD, 0, EVEN)
    monkeypatch.setattr(player, "master_keeps", lambda *_: False)
    assert judged(VANDTIA, state, "0 play KS").verdict is not Verdict.GOOD
