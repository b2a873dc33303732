"""The compiled rules of Hearts agree with the engine's, and its worlds with the table."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest
from numba import njit

from engine.cards import DECK, read_cards
from engine.games import GAMES
from engine.hearts.search import board as boards
from engine.hearts.search import habits, player, playout, worlds
from engine.hearts.search.board import HAND, STEADY, TAKEN, TURN, WHIMS, bits, number
from engine.hearts.search.outlook import outlook
from engine.hearts.tricks import Trick, breaks_hearts, playable
from tests.engine.hearts.positions import HOUSE_RULES, MIXED, RIGGED, dealt, names_of, play
from tests.engine.playing import play_through, setup_of

HEARTS = GAMES["hearts"]
compiled = cache(njit)
NO_PASSING = [(0, 0, 0, 0)] * 3


def play_both_ways(options, deck, luck):
    state = HEARTS.deal(HEARTS.options(options), 4, deck, NO_PASSING)
    board = np.array(boards.empty_board(state.terms))
    board[HAND : HAND + 4] = [bits(hand) for hand in state.hands]
    compiled(boards.start)(board)
    while seats := HEARTS.to_move(state):
        view = HEARTS.view(state, seats[0])
        assert board[TURN] == view.seat
        assert compiled(boards.playable)(board) == bits(view.playable)
        assert compiled(playout.favourite)(board, player.WEIGHTS) in map(number, view.playable)
        board[WHIMS] = luck.getrandbits(52)
        assert compiled(playout.any_card)(board) in map(number, view.playable)
        move = luck.choice(HEARTS.legal(view))
        state = HEARTS.apply(state, move)
        compiled(boards.play)(board, number(move.cards[0]))
        assert tuple(board[TAKEN : TAKEN + 4]) == state.taken
        assert compiled(boards.is_settled)(board) == (not HEARTS.is_in_play(state, 0))
    assert tuple(compiled(boards.score)(board, seat) for seat in range(4)) == HEARTS.result(state)
    return state


@pytest.mark.parametrize("options", HOUSE_RULES, ids=names_of)
def test_legal_cards_turns_and_scores_agree_at_every_step(options):
    luck = random.Random(names_of(options))
    decks = [*RIGGED * 5, *(tuple(luck.sample(DECK, 52)) for _ in range(20))]
    ends = [play_both_ways(options, deck, luck) for deck in decks]
    assert any(26 in end.taken for end in ends)


def test_a_whim_may_be_any_playable_card():
    view = HEARTS.view(play(dealt(), "2C 3C 4C 5C"), 3)
    sampled = worlds.sample(view, 2000, 10, player.WEIGHTS, np.random.default_rng(0))
    picks = Counter(compiled(playout.any_card)(world) for world in sampled)
    assert set(picks) == set(map(number, view.playable))
    assert max(picks.values()) < 3 * min(picks.values())


def test_the_others_have_whims_in_a_playout_and_the_seat_itself_has_none():
    view = HEARTS.view(play(dealt(), "2C 3C 4C 5C"), 3)
    one_deal = worlds.sample(view, 50, 1, player.WEIGHTS, np.random.default_rng(0))

    def endings(steady):
        ends = one_deal.copy()
        ends[:, STEADY] |= steady
        for end in ends:
            compiled(playout.play_out)(end, player.WEIGHTS)
        return {tuple(end[TAKEN : TAKEN + 4]) for end in ends}

    assert len(endings(steady=0)) > 10
    assert len(endings(steady=0b0111)) == 1


def test_there_is_a_weight_for_every_cell():
    assert len(player.WEIGHTS) == habits.CELLS


def could_have_happened(view, world):
    """Whether every card played was legal, had the seats held what they hold in this world."""
    tricks = (*view.tricks, view.trick)
    hands = [[card for card in DECK if world[HAND + s] >> number(card) & 1] for s in range(4)]
    for seat, card in (each for trick in tricks for each in trick.plays):
        hands[seat].append(card)
    assert sorted(card for hand in hands for card in hand) == list(DECK)
    assert [len(hand) for hand in hands] == [13] * 4
    assert set(view.passed) <= set(hands[(view.seat + view.pass_offset) % 4])
    broken = False
    for trick in tricks:
        for place, (seat, card) in enumerate(trick.plays):
            so_far = Trick(trick.leader, trick.cards[:place])
            if (
                card
                not in playable(tuple(hands[seat]), so_far, trick is tricks[0], broken, view.terms)[
                    0
                ]
            ):
                return False
            hands[seat].remove(card)
            broken = broken or breaks_hearts(card, view.terms)
    return True


@pytest.mark.parametrize("options", [HOUSE_RULES[0], HOUSE_RULES[-1]], ids=names_of)
def test_worlds_agree_with_voids_shown_cards_passed_and_cards_played(options):
    for seed in range(2):
        for _, state, move in play_through(setup_of("hearts", deals=4, **options), seed):
            if move and not state.passing:
                view = HEARTS.view(state, move.seat)
                for world in worlds.sample(view, 3, 3, player.WEIGHTS, np.random.default_rng(seed)):
                    assert world[HAND + view.seat] == bits(view.hand)
                    assert could_have_happened(view, world)


def test_points_on_the_first_trick_and_an_early_heart_lead_give_a_hand_away():
    luck = random.Random(0)
    for deck in RIGGED[1:3] * 3:
        state = HEARTS.deal(HEARTS.options({}), 4, deck, NO_PASSING)
        while seats := HEARTS.to_move(state):
            view = HEARTS.view(state, seats[0])
            for world in worlds.sample(view, 3, 3, player.WEIGHTS, np.random.default_rng(0)):
                assert could_have_happened(view, world)
            state = HEARTS.apply(state, luck.choice(HEARTS.legal(view)))


@pytest.mark.parametrize(
    ("deck", "played", "seat", "rule"),
    [
        (RIGGED[1], "2C AH", 1, "first_trick_points"),
        (read_cards(" ".join(MIXED)), "2C 3C 4C 5C 2S 3S QS KS 2H", 2, "queen_breaks_hearts"),
    ],
)
def test_where_a_house_rule_allows_them_they_give_nothing_away(deck, played, seat, rule):
    state = play(HEARTS.deal(HEARTS.options({rule: True}), 4, deck, NO_PASSING), played)
    view = HEARTS.view(state, HEARTS.to_move(state)[0])
    sampled = worlds.sample(view, 20, 20, player.WEIGHTS, np.random.default_rng(0))
    assert (sampled[:, HAND + seat] & ~boards.POINTS).all()


def test_each_cell_for_the_jack_lies_in_its_own_table():
    starts = (habits.JACK_COVER, habits.JACK_GUARDS, habits.JACK_ENTRY, habits.JACK_STAKE)
    ends = (*starts[1:], habits.JACK_PASS)
    for _, state, move in play_through(setup_of("hearts", jack_of_diamonds=True), 0):
        view = HEARTS.view(state, move and move.seat)
        for card in map(number, view.hand if state.passing else ()):
            cell = compiled(habits.jack_pass_cell)(bits(view.hand), card)
            assert habits.JACK_PASS <= cell < habits.JACK_MOON
        if view.playable and view.is_jack_out:
            (world,) = worlds.sample(view, 1, 1, player.WEIGHTS, np.random.default_rng(0))
            for card in map(number, view.playable):
                cells = compiled(habits.jack_play_cells)(compiled(outlook)(world), card)
                assert all(a <= cell < b for a, cell, b in zip(starts, cells, ends, strict=True))
