"""The compiled rules of Vändtia agree with the engine's, and its worlds with the table."""

import numpy as np
import pytest
from numba import njit

from engine.game import Level
from engine.games import GAMES
from engine.vandtia.pile import WORTH
from engine.vandtia.search import board as boards
from engine.vandtia.search import memory, player, playout, styles, usual, worlds
from engine.vandtia.search.board import DOWN, HAND, KNOWN, SLOTS, STOCK, STOCK_SIZE, UP, counts
from engine.vandtia.terms import terms_of
from tests.engine.playing import SETUPS, play_through

VANDTIA = GAMES["vandtia"]
make, is_over, has_lost = map(njit, (boards.make, boards.is_over, boards.has_lost))
playable, usual_move = map(njit, (boards.playable, usual.usual_move))


def turns(players, rounds=1):
    """Each turn of so many rounds under every set of options."""
    return [
        (state, move)
        for setup in SETUPS
        if setup.game is VANDTIA and setup.players == players
        for seed in range(rounds)
        for _, state, move in play_through(setup, f"{setup}{seed}")
        if move and move.verb != "up"
    ]


def true_board(state, flipping=None):
    board = worlds.public_board(VANDTIA.view(state, state.turn))
    picked_up = {card for event in state.events for card in event.taken}
    for seat, held in enumerate(state.players):
        board[HAND + seat] = counts(held.hand)
        board[KNOWN + seat] = counts(picked_up.intersection(held.hand))
        # The board flips the last of its stack.
        for place, slot in enumerate(sorted(held.slots, key=lambda slot: slot == flipping)):
            board[DOWN + seat] |= WORTH[held.down[slot].rank] << 4 * place
    board[STOCK : STOCK + len(state.stock)] = [WORTH[card.rank] for card in reversed(state.stock)]
    return board


def on_the_table(board):
    """All but the cards still hidden, and the top rank, which is stale on an empty pile."""
    top = board[boards.TOP] if board[boards.PILE] else None
    return [*board[:DOWN], *board[SLOTS : boards.TOP], top, *board[boards.RUN : STOCK]]


@pytest.mark.parametrize("players", VANDTIA.seat_counts)
def test_every_move_does_what_it_does_in_the_engine(players):
    for state, move in turns(players, rounds=2):
        board, after = true_board(state, move.slot), VANDTIA.apply(state, move)
        make(board, *player.plan(move))
        assert is_over(board) == (after.result is not None)
        if after.result is None:
            truth = true_board(after)
            assert on_the_table(board) == on_the_table(truth)
            # Lacking suits, the board may forget a card picked up, but it never makes one up.
            forgotten = (truth - board)[KNOWN : KNOWN + 5].tolist()
            assert sum(map(boards.size, forgotten)) <= len(move.cards) and min(forgotten) >= 0
        else:
            assert tuple(has_lost(board, seat) for seat in range(players)) == after.result


@pytest.mark.parametrize("players", VANDTIA.seat_counts)
def test_the_same_cards_are_playable_and_playouts_play_by_the_rules(players):
    for state, _ in turns(players):
        if state.opening is None:
            board, view = true_board(state), VANDTIA.view(state, state.turn)
            legal = {player.plan(move) for move in VANDTIA.legal(view)}
            most = {rank: number for rank, number in sorted(legal) if number > 0}
            assert playable(board) == sum(n << 4 * rank for rank, n in most.items())
            assert usual_move(board) == player.plan(VANDTIA.suggest(view, Level.NOVICE, 0))
            if most:
                board[boards.LUCK] = 1 + 7919 * len(state.events)
                picks = playout.picks(styles.ALL, [board])
                assert set(picks.flat) <= {n << 4 * rank for rank, n in legal if n > 0}


@pytest.mark.parametrize("players", VANDTIA.seat_counts)
def test_worlds_hold_the_hidden_cards_and_whatever_was_picked_up(players):
    def everything(board):
        down = [board[DOWN + s] >> 4 * i & 15 for s in range(5) for i in range(board[SLOTS + s])]
        loose = [*down, *board[STOCK : STOCK + board[STOCK_SIZE]]]
        return sum(board[HAND : UP + 5]) + sum(1 << 4 * rank for rank in loose)

    for state, _ in turns(players)[::11]:
        view, truth = VANDTIA.view(state, state.turn), true_board(state)
        picked_up = [counts(hand.seen) for hand in memory.recall(view)]
        for world in worlds.sample(view, 2, np.random.default_rng(0)):
            assert everything(world) == everything(truth)
            assert world[HAND + state.turn] == truth[HAND + state.turn]
            for seat, held in enumerate(state.players):
                assert boards.size(int(world[HAND + seat])) == len(held.hand)
                for rank in range(13):
                    has = boards.how_many(world[HAND + seat], rank)
                    assert has >= boards.how_many(picked_up[seat], rank)


def test_the_setups_hold_every_set_of_switches():
    terms = {terms_of(setup.options) for setup in SETUPS if setup.game is VANDTIA}
    assert len(terms) == 2 ** len(VANDTIA.declared)


def test_memory_keeps_every_card_picked_up_until_it_is_played():
    for state, _ in turns(4)[::5]:
        hands = memory.recall(VANDTIA.view(state, None))
        shown = {card for event in state.events for card in event.taken}
        for hand, held in zip(hands, state.players, strict=True):
            assert hand.seen == shown & set(held.hand)
            assert len(hand.seen) + len(hand.unseen) == len(held.hand)
