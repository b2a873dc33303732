"""What a move does in Vändtia, and why one is refused."""

from engine.cards import Card, Cards, in_order, without
from engine.game import Move, MoveRule, Refusal, Rule
from engine.vandtia import pile as piles
from engine.vandtia.state import HAND_SIZE, Event, Player, Round, holding, to_move
from engine.vandtia.view import VandtiaView, legal, view

STALEMATE_MOVES = 100


class VandtiaRule(Rule):
    UP_THREE = "up-three"
    HAND_FIRST = "hand-first"
    ONE_RANK = "one-rank"
    OPENING = "opening"
    TOO_LOW = "too-low"
    LAST_CARD = "last-card"
    NO_FLIP = "no-flip"
    NO_TAKE = "no-take"
    NO_DRAW = "no-draw"
    NO_SKIP = "no-skip"
    NO_SUCH_MOVE = "no-such-move"


def apply(state: Round, move: Move) -> Round | Refusal:
    if move.seat not in to_move(state):
        return Refusal(MoveRule.NOT_YOUR_TURN, f"seat {move.seat} is not to move")
    seen = view(state, move.seat)
    if move not in legal(seen):
        rule, reason = _why_not(seen, move)
        return Refusal(rule, f"seat {move.seat} {reason}")
    if move.verb == "up":
        return _choose_up(state, move)
    return _end_turn(state, _make(state, move, seen))


def is_stalemate(state: Round) -> bool:
    return state.result is not None and len(holding(state)) > 1


def _choose_up(state: Round, move: Move) -> Round:
    player = state.players[move.seat]
    hand = in_order(without(player.hand + player.up, move.cards))
    state = _with(state, move.seat, Player(hand, move.cards, player.down, ready=True))
    state = state._replace(events=(*state.events, Event(move.seat, "up")))
    if to_move(state):
        return state
    holders = {card: seat for seat, player in enumerate(state.players) for card in player.hand}
    lowest = min(holders, key=piles.worth)
    return state._replace(turn=holders[lowest], opening=lowest)


def _make(state: Round, move: Move, seen: VandtiaView) -> Round:
    player = state.players[move.seat]
    if move.verb == "play":
        hand, up = without(player.hand, move.cards), without(player.up, move.cards)
        return _lay(state, move, player._replace(hand=hand, up=up), move.cards)
    if move.verb == "take":
        return _take(state, move, player, ())
    if move.verb == "skip":
        return state._replace(events=(*state.events, Event(move.seat, "skip")))
    turned: Card | None
    if move.slot is None:
        turned, state = state.stock[0], state._replace(stock=state.stock[1:])
    else:
        turned = player.down[move.slot]
        player = player._replace(down=tuple(None if c == turned else c for c in player.down))
    assert turned is not None
    barred = turned.rank in piles.BARRED_LAST and not player.cards_left
    place = _lay if seen.fits(turned.rank) and not barred else _take
    return place(state, move, player, (turned,))


def _lay(state: Round, move: Move, player: Player, cards: Cards) -> Round:
    refill = state.stock[: max(0, HAND_SIZE - len(player.hand))]
    player = player._replace(hand=in_order(player.hand + refill))
    pile = state.pile + cards
    burnt = pile if piles.burns(pile) else ()
    event = Event(move.seat, move.verb, cards, burnt=burnt, out=not player.cards_left)
    return _with(state, move.seat, player)._replace(
        stock=state.stock[len(refill) :], pile=() if burnt else pile, events=(*state.events, event)
    )


def _take(state: Round, move: Move, player: Player, turned: Cards) -> Round:
    event = Event(move.seat, move.verb, turned, taken=state.pile + turned)
    player = player._replace(hand=in_order(player.hand + event.taken))
    return _with(state, move.seat, player)._replace(pile=(), events=(*state.events, event))


def _end_turn(before: Round, state: Round) -> Round:
    event = state.events[-1]
    seat, left = event.seat, holding(state)
    progress = (
        event.burnt
        or event.out
        or event.verb == "flip"
        or len(state.stock) < len(before.stock)
        or state.players[seat].up != before.players[seat].up
    )
    idle_moves = 0 if progress else state.idle_moves + 1
    skips = state.skips + 1 if event.verb == "skip" else 0
    result = None
    if len(left) == 1 or skips >= len(left) or idle_moves >= STALEMATE_MOVES:
        most = max(player.cards_left for player in state.players)
        result = tuple(int(player.cards_left == most) for player in state.players)
    again = event.burnt and not event.out
    turn = seat if again else next((other for other in left if other > seat), left[0])
    return state._replace(
        turn=turn, opening=None, idle_moves=idle_moves, skips=skips, result=result
    )


def _with(state: Round, seat: int, player: Player) -> Round:
    return state._replace(players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def _why_not(seen: VandtiaView, move: Move) -> tuple[Rule, str]:
    cards = move.cards
    if missing := without(cards, seen.hand + seen.up):
        return MoveRule.NOT_HELD, f"does not hold {missing[0]}"
    if seen.swapping:
        return VandtiaRule.UP_THREE, "must choose three different face-up cards"
    if move.verb == "play" and cards:
        if without(cards, seen.source):
            return VandtiaRule.HAND_FIRST, "must empty the hand before playing face-up cards"
        if len({card.rank for card in cards}) > 1 or len(set(cards)) < len(cards):
            return VandtiaRule.ONE_RANK, "must play different cards of one rank"
        if seen.opening:
            return VandtiaRule.OPENING, f"must open with {seen.opening}"
        if not seen.fits(cards[0].rank):
            return VandtiaRule.TOO_LOW, f"must beat or match {seen.to_beat}"
        return VandtiaRule.LAST_CARD, "may not go out on a 2, 10 or ace"
    if move.verb == "flip":
        return (
            VandtiaRule.NO_FLIP,
            "may flip only a remaining slot, once hand and face-up cards are gone",
        )
    if not cards and move.slot is None:
        if move.verb == "take":
            return VandtiaRule.NO_TAKE, "may take only a pile that it cannot play on"
        if move.verb == "draw":
            return (
                VandtiaRule.NO_DRAW,
                "may draw only when stuck, with a stock and the chance card allowed",
            )
        if move.verb == "skip":
            return VandtiaRule.NO_SKIP, "may skip only when stuck with no pile"
    return (
        VandtiaRule.NO_SUCH_MOVE,
        f"cannot {move.action[:40]!r}: play cards, draw, take, skip or flip",
    )
