"""What one seat, or the public, may know of a round, and the moves that follow from it."""

from itertools import combinations, groupby
from typing import NamedTuple

from engine.cards import Card, Cards, in_order, without
from engine.game import Move, Scores
from engine.vandtia import pile as piles
from engine.vandtia.state import HAND_SIZE, STALEMATE_MOVES, Round, to_move
from engine.vandtia.terms import Terms
from engine.zones import Event


class Front(NamedTuple):
    """What lies in front of a player, for all to see."""

    in_hand: int
    up: Cards  # empty until everyone has chosen
    slots: tuple[int, ...]
    up_unseen: int = 0  # face-up cards that are not shown yet

    @property
    def cards_left(self) -> int:
        return self.in_hand + len(self.up) + self.up_unseen + len(self.slots)


class VandtiaView(NamedTuple):
    seat: int | None
    terms: Terms
    swapping: bool
    to_move: tuple[int, ...]
    hand: Cards
    up: Cards
    players: tuple[Front, ...]
    pile: Cards
    stock: int
    opening: Card | None  # known to its holder alone
    events: tuple[Event, ...]
    idle_moves: int
    skips: int
    result: Scores | None
    drawn: Cards

    @property
    def to_beat(self) -> Card | None:
        return piles.to_beat(self.pile, self.terms.transparent_seven)

    @property
    def source(self) -> Cards:
        """The cards to play from. The hand is empty only when the stock is."""
        return self.hand or self.up

    @property
    def slots(self) -> tuple[int, ...]:
        return () if self.seat is None else self.players[self.seat].slots

    def fits(self, rank: int) -> bool:
        return piles.fits(rank, self.pile, self.terms.transparent_seven)

    def goes_out(self, cards: Cards) -> bool:
        return not self.slots and len(cards) == len(self.hand) + len(self.up)

    def keeps_turn(self, cards: Cards) -> bool:
        return piles.keeps_turn(self.pile + cards, self.terms.two_again)

    def runs_out(self, cards: Cards) -> bool:
        """Whether playing these goes out, if need be by move after move, before anyone answers."""
        if self.stock or self.slots or not self.keeps_turn(cards):
            return self.goes_out(cards)
        # Twos from the hand, which may take two moves, count towards a stalemate.
        is_late = self.idle_moves + 2 >= STALEMATE_MOVES
        if is_late and self.hand and not piles.burns(self.pile + cards):
            return self.goes_out(cards)
        in_hand, up = (_sets(without(held, cards)) for held in (self.hand, self.up))
        return self.goes_out(cards) or any(
            all(piles.keeps_turn(s, self.terms.two_again) for s in (*in_hand, *up) if s != last)
            for last in up or in_hand
            if last[0].rank not in self.terms.barred_last
        )

    def strands(self, cards: Cards) -> bool:
        """Whether playing these leaves nothing but cards that nobody may go out on."""
        left, barred = without(self.hand + self.up, cards), self.terms.barred_last
        return not self.slots and bool(left) and all(card.rank in barred for card in left)


def view(state: Round, seat: int | None) -> VandtiaView:
    swapping = state.turn is None
    return VandtiaView(
        seat=seat,
        terms=state.terms,
        swapping=swapping,
        to_move=to_move(state),
        hand=() if seat is None else state.players[seat].hand,
        up=() if seat is None else state.players[seat].up,
        players=tuple(
            Front(len(player.hand), (), player.slots, len(player.up))
            if swapping
            else Front(len(player.hand), player.up, player.slots)
            for player in state.players
        ),
        pile=state.pile,
        stock=len(state.stock),
        opening=state.opening if seat == state.turn else None,
        events=state.events,
        idle_moves=state.idle_moves,
        skips=state.skips,
        result=state.result,
        drawn=() if seat is None else state.players[seat].drawn,
    )


def legal(view: VandtiaView) -> list[Move]:
    seat = view.seat
    if seat is None or seat not in view.to_move:
        return []
    if view.swapping:
        known = in_order(view.hand + view.up)
        return [Move(seat, "up", three) for three in combinations(known, HAND_SIZE)]
    if view.source:
        moves = [Move(seat, "play", cards) for cards in _plays(view)]
    else:
        moves = [Move(seat, "flip", slot=slot) for slot in view.slots]
    if moves:
        by_choice = view.pile and view.terms.voluntary_take
        return [*moves, Move(seat, "take")] if by_choice else moves
    if not view.pile:
        return [Move(seat, "skip")]
    if view.stock and view.terms.chance_card:
        return [Move(seat, "draw"), Move(seat, "take")]
    return [Move(seat, "take")]


def distinct(view: VandtiaView) -> list[Move]:
    """One legal move for each real choice: suits and blind slots make no difference."""
    moves: dict[tuple[str, tuple[int, ...]], Move] = {}
    for move in legal(view):
        moves.setdefault((move.verb, tuple(card.rank for card in move.cards)), move)
    return list(moves.values())


def _sets(cards: Cards) -> list[Cards]:
    return [tuple(same) for _, same in groupby(cards, key=lambda card: card.rank)]


def _plays(view: VandtiaView) -> list[Cards]:
    plays: list[Cards] = []
    for same in _sets(view.source):
        if not view.fits(rank := same[0].rank):
            continue
        most = len(same) - (rank in view.terms.barred_last and view.goes_out(same))
        for count in range(1, most + 1):
            plays.extend(combinations(same, count))
    return [cards for cards in plays if view.opening is None or view.opening in cards]
