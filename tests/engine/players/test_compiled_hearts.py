"""The compiled rules of Hearts agree with the engine's, and its worlds with the table."""

import random
from collections import Counter

import numpy as np

from engine.cards import DECK, read_cards
from engine.games import GAMES
from engine.hearts.search import board as boards
from engine.hearts.search import habits, player, playout, worlds
from engine.hearts.search.board import HAND, SIZE, STEADY, TAKEN, TURN, WHIMS, bits, number
from engine.hearts.tricks import Trick, playable
from tests.engine.hearts.positions import dealt, play
from tests.engine.playing import play_through, setup_of

HEARTS = GAMES["hearts"]
NO_PASSING = [(0, 0, 0, 0)] * 3
BY_SUIT = tuple(sorted(DECK, key=lambda card: card.suit))
# Seat 1 has only points for the first trick; seat 0 has few leads until hearts are broken.
LOPSIDED = read_cards(
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2H  3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH QS "
    "AC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD  AD 2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS"
)


def play_both_ways(deck, luck):
    state = HEARTS.deal(HEARTS.options({}), 4, deck, NO_PASSING)
    board = np.zeros(SIZE, np.int64)
    board[HAND : HAND + 4] = [bits(hand) for hand in state.hands]
    boards.start(board)
    while seats := HEARTS.to_move(state):
        view = HEARTS.view(state, seats[0])
        assert board[TURN] == view.seat
        assert boards.playable(board) == bits(view.playable)
        assert playout.favourite(board, player.WEIGHTS) in map(number, view.playable)
        board[WHIMS] = luck.getrandbits(52)
        assert playout.any_card(board) in map(number, view.playable)
        move = luck.choice(HEARTS.legal(view))
        state = HEARTS.apply(state, move)
        boards.play(board, number(move.cards[0]))
        assert tuple(board[TAKEN : TAKEN + 4]) == state.taken
        assert boards.is_settled(board) == (sum(state.taken) == 26)
    assert tuple(boards.score(board, seat) for seat in range(4)) == HEARTS.result(state)
    return state


def test_legal_cards_turns_and_scores_agree_at_every_step():
    luck = random.Random(0)
    for _ in range(120):
        play_both_ways(tuple(luck.sample(DECK, 52)), luck)


def test_they_agree_on_moons_and_hands_of_nothing_but_points():
    luck = random.Random(0)
    ends = [play_both_ways(deck, luck) for deck in (BY_SUIT, LOPSIDED) for _ in range(20)]
    assert any(26 in end.taken for end in ends)


def test_a_whim_may_be_any_playable_card():
    view = HEARTS.view(play(dealt(), "2C 3C 4C 5C"), 3)
    sampled = worlds.sample(view, 2000, 10, player.WEIGHTS, np.random.default_rng(0))
    picks = Counter(playout.any_card(world) for world in sampled)
    assert set(picks) == set(map(number, view.playable))
    assert max(picks.values()) < 3 * min(picks.values())


def test_the_others_have_whims_in_a_playout_and_the_seat_itself_has_none():
    view = HEARTS.view(play(dealt(), "2C 3C 4C 5C"), 3)
    one_deal = worlds.sample(view, 50, 1, player.WEIGHTS, np.random.default_rng(0))

    def endings(steady):
        ends = one_deal.copy()
        ends[:, STEADY] |= steady
        for end in ends:
            playout.play_out(end, player.WEIGHTS)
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
            if card not in playable(tuple(hands[seat]), so_far, trick is tricks[0], broken)[0]:
                return False
            hands[seat].remove(card)
            broken = broken or card.suit == 2
    return True


def test_worlds_agree_with_voids_shown_cards_passed_and_cards_played():
    for seed in range(2):
        for _, state, move in play_through(setup_of("hearts", deals=4), seed):
            if move and not state.passing:
                view = HEARTS.view(state, move.seat)
                for world in worlds.sample(view, 3, 3, player.WEIGHTS, np.random.default_rng(seed)):
                    assert world[HAND + view.seat] == bits(view.hand)
                    assert could_have_happened(view, world)


def test_points_on_the_first_trick_and_an_early_heart_lead_give_a_hand_away():
    luck = random.Random(0)
    for _ in range(5):
        state = HEARTS.deal(HEARTS.options({}), 4, LOPSIDED, NO_PASSING)
        while seats := HEARTS.to_move(state):
            view = HEARTS.view(state, seats[0])
            for world in worlds.sample(view, 3, 3, player.WEIGHTS, np.random.default_rng(0)):
                assert could_have_happened(view, world)
            state = HEARTS.apply(state, luck.choice(HEARTS.legal(view)))
