"""What a move does in Vändtia, and why one is refused."""

from enum import StrEnum

from engine.cards import Card, in_order, without
from engine.game import Move, MoveRule, Refusal, Rule
from engine.vandtia import pile as piles
from engine.vandtia.state import HAND_SIZE, STALEMATE_MOVES, Player, Round, holding, to_move
from engine.vandtia.view import VandtiaView, legal, view
from engine.zones import BURNT, PILE, STOCK, Event, Shift, ShiftKind, ZoneId, ZoneKind, open_shift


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


class Cause(StrEnum):
    """Why a pile was taken. A turned card is too low, or a barred last one."""

    TOO_LOW = "too-low"
    LAST_CARD = "last-card"
    UNBEATEN = "unbeaten"
    ON_TOP = "on-top"  # nobody can know that it could not be beaten


def apply(state: Round, move: Move) -> Round | Refusal:
    if move.seat not in to_move(state):
        return Refusal(MoveRule.NOT_YOUR_TURN, f"seat {move.seat} is not to move")
    seen = view(state, move.seat)
    if move not in legal(seen):
        rule, reason = why_not(seen, move)
        return Refusal(rule, f"seat {move.seat} {reason}")
    if move.verb == "up":
        return _choose_up(state, move)
    return _end_turn(state, _make(state, move, seen), move.seat)


def is_stalemate(state: Round) -> bool:
    return state.result is not None and len(holding(state)) > 1


def _choose_up(state: Round, move: Move) -> Round:
    player = state.players[move.seat]
    hand = in_order(without(player.hand + player.up, move.cards))
    state = _with(state, move.seat, Player(hand, move.cards, player.down, ready=True))
    if to_move(state):
        return _noting(state, move)
    laid = (
        open_shift(ShiftKind.LAID, ZoneId(ZoneKind.HAND, seat), ZoneId(ZoneKind.UP, seat), each.up)
        for seat, each in enumerate(state.players)
    )
    holders = {card: seat for seat, player in enumerate(state.players) for card in player.hand}
    lowest = min(holders, key=piles.worth)
    return _noting(state, move, *laid)._replace(turn=holders[lowest], opening=lowest)


def _make(state: Round, move: Move, seen: VandtiaView) -> Round:
    player = state.players[move.seat]
    if move.verb == "play":
        source = ZoneId(ZoneKind.HAND if player.hand else ZoneKind.UP, move.seat)
        hand, up = without(player.hand, move.cards), without(player.up, move.cards)
        played = open_shift(ShiftKind.PLAYED, source, PILE, move.cards)
        return _lay(state, move, player._replace(hand=hand, up=up), played)
    if move.verb == "take":
        return _take(state, move, player, _why_taken(seen, player), seen.to_beat)
    if move.verb == "skip":
        return _noting(state, move)

    card: Card | None
    if move.slot is None:
        card, source, state = state.stock[0], STOCK, state._replace(stock=state.stock[1:])
    else:
        card, source = player.down[move.slot], ZoneId(ZoneKind.DOWN, move.seat)
        player = player._replace(down=tuple(None if c == card else c for c in player.down))
    assert card is not None
    turned = Shift(ShiftKind.TURNED, source, PILE, 1, (card,), move.slot)
    if card.rank in state.terms.barred_last and not player.cards_left:
        return _take(state, move, player, Cause.LAST_CARD, None, turned)
    if not seen.fits(card.rank):
        return _take(state, move, player, Cause.TOO_LOW, seen.to_beat, turned)
    return _lay(state, move, player, turned)


def _lay(state: Round, move: Move, player: Player, played: Shift) -> Round:
    shifts, pile = [played], state.pile + played.cards
    if refill := state.stock[: max(0, HAND_SIZE - len(player.hand))]:
        player = player._replace(hand=in_order(player.hand + refill), drawn=player.drawn + refill)
        shifts.append(Shift(ShiftKind.DRAWN, STOCK, ZoneId(ZoneKind.HAND, move.seat), len(refill)))
    again = bool(player.cards_left) and piles.keeps_turn(pile, state.terms.two_again)
    if piles.burns(pile):
        shifts.append(open_shift(ShiftKind.BURNT, PILE, BURNT, pile))
        pile = ()
    state = _with(state, move.seat, player)._replace(stock=state.stock[len(refill) :], pile=pile)
    return _noting(state, move, *shifts, again=again)


def _take(
    state: Round, move: Move, player: Player, cause: str, against: Card | None, *turned: Shift
) -> Round:
    cards = state.pile + tuple(shift.cards[0] for shift in turned)
    taken = open_shift(ShiftKind.TAKEN, PILE, ZoneId(ZoneKind.HAND, move.seat), cards)
    state = _with(state, move.seat, player._replace(hand=in_order(player.hand + cards)))
    return _noting(state._replace(pile=()), move, *turned, taken, cause=cause, against=against)


def _why_taken(seen: VandtiaView, player: Player) -> str:
    if seen.terms.voluntary_take:
        return Cause.ON_TOP if seen.to_beat else ""
    if seen.to_beat is None:
        return Cause.LAST_CARD
    # A last card may have been high enough, and barred.
    return Cause.ON_TOP if player.cards_left == 1 and seen.terms.barred_last else Cause.UNBEATEN


def _noting(
    state: Round,
    move: Move,
    *shifts: Shift,
    cause: str = "",
    against: Card | None = None,
    again: bool = False,
) -> Round:
    is_out = not state.players[move.seat].cards_left
    event = Event(
        len(state.events), move.seat, move.verb, shifts, cause, against, is_out, again=again
    )
    return state._replace(events=(*state.events, event))


def _end_turn(before: Round, state: Round, seat: int) -> Round:
    event, left = state.events[-1], holding(state)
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
    turn = seat if event.again else next((other for other in left if other > seat), left[0])
    return state._replace(
        turn=turn, opening=None, idle_moves=idle_moves, skips=skips, result=result
    )


def _with(state: Round, seat: int, player: Player) -> Round:
    return state._replace(players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def why_not(seen: VandtiaView, move: Move) -> tuple[Rule, str]:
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
