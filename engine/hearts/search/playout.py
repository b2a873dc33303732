"""Play a deal to its end, every seat following its habits or a whim."""

from engine.hearts.search.board import (
    HAND,
    HAS_JACK,
    HAS_QUEEN,
    NOBODY,
    PLAYED,
    SHOOTING,
    STEADY,
    TAKER,
    TURN,
    WHIMS,
    Board,
    is_settled,
    play,
    playable,
    score,
    start,
)
from engine.hearts.search.habits import Weights, moon_liking, pass_liking, play_liking
from engine.hearts.search.outlook import outlook, shortlist
from engine.search.compiled import Row, copy, count, inner, kernel, lowest

# A plan: the card to play or the three to pass, and whether to go for the moon.
CARDS, MOON = range(2)
# How a playout ended: the four scores, and then the seats that took these.
QUEEN_ROW, JACK_ROW, MOON_ROW, ROWS = range(4, 8)
# Multiplying by this stirs the low bits of a number into the high ones.
SCRAMBLE = 0x2545F4914F6CDD1D


@kernel
def try_plans(
    plans: Row[Row[int]],
    worlds: Row[Board],
    seat: int,
    offset: int,
    weights: Weights,
    board: Board,
    ends: Row[Row[Row[int]]],
) -> None:
    """Fill in `ends[plan][row][world]`.

    `board` is scratch; `offset` is 0 unless passing.
    """
    for w in range(len(worlds)):
        for p in range(len(plans)):
            copy(worlds[w], board)
            cards = plans[p][CARDS]
            if offset:
                board[HAND + seat] ^= cards
                board[HAND + (seat + offset & 3)] |= cards
                start(board)
            board[SHOOTING] |= plans[p][MOON] << seat
            if not offset:
                play(board, lowest(cards))
            play_out(board, weights)
            for other in range(4):
                ends[p][other][w] = score(board, other)
            ends[p][QUEEN_ROW][w], ends[p][JACK_ROW][w] = board[HAS_QUEEN], board[HAS_JACK]
            ends[p][MOON_ROW][w] = board[TAKER]


@kernel
def like_plans(
    plans: Row[Row[int]],
    worlds: Row[Board],
    seat: int,
    offset: int,
    weights: Weights,
    board: Board,
    likings: Row[float],
) -> None:
    """Fill in how much the seat's own habits like each plan, on average over the worlds."""
    for w in range(len(worlds)):
        for p in range(len(plans)):
            copy(worlds[w], board)
            cards, moon, liking = plans[p][CARDS], plans[p][MOON], 0.0
            board[SHOOTING] |= moon << seat
            if not offset:
                liking = play_liking(outlook(board), lowest(cards), weights)
            while offset and cards:
                # A shooter parts with the very cards that others would keep.
                alone = pass_liking(board, board[HAND + seat], lowest(cards), offset, weights)
                liking += (-alone if moon else alone) / 3
                cards &= cards - 1
            likings[p] += liking / len(worlds)


@inner
def play_out(board: Board, weights: Weights) -> None:
    while not is_settled(board):
        think_of_the_moon(board, weights)
        steady = (board[STEADY] | board[SHOOTING]) >> board[TURN]
        on_a_whim = board[WHIMS] >> board[PLAYED] & ~steady & 1
        play(board, any_card(board) if on_a_whim else favourite(board, weights))


@inner
def think_of_the_moon(board: Board, weights: Weights) -> None:
    """Every seat does before the first trick, and later the leader, while it is still possible."""
    turn, taker = board[TURN], board[TAKER]
    if board[PLAYED] & 3 == 0 and (taker == NOBODY) | (taker == turn):
        for i in range(1 if board[PLAYED] else 4):
            seat = turn + i & 3
            board[SHOOTING] |= (moon_liking(board, seat, weights) > 0) << seat


@inner
def any_card(board: Board) -> int:
    """Toss a coin for each playable card a few times over, which takes no branch."""
    # The luck is the world's own, so that every plan meets the same.
    cards, luck = playable(board), board[WHIMS] + board[PLAYED]
    for _ in range(4):
        luck *= SCRAMBLE
        luck ^= luck >> 29
        heads = cards & luck
        cards = heads | cards * (heads == 0)
    return lowest(cards)


@inner
def favourite(board: Board, weights: Weights) -> int:
    cards = playable(board)
    if count(cards) == 1:
        return lowest(cards)
    seen = outlook(board)
    cards, best = shortlist(cards, seen), -1 << 32
    if count(cards) == 1:
        return lowest(cards)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # The card rides in the low bits, so that picking the best takes no branch.
        best = max(best, int(play_liking(seen, card, weights) * 1024) << 6 | card)
    return best & 63


@inner
def kept_after_passing(board: Board, hand: int, offset: int, weights: Weights) -> int:
    while count(hand) > 10:
        cards, best, most = hand, 0, -1e9
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            liking = pass_liking(board, hand, card, offset, weights)
            if liking > most:
                best, most = card, liking
        hand ^= 1 << best
    return hand
