"""A deal of Hearts in plain English, for someone who reads its record."""

from engine.cards import Cards, show_cards
from engine.game import Move
from engine.hearts.rules import Deal
from engine.hearts.tricks import ALL_POINTS, JACKS_BONUS, PLAYERS, Trick


def lay_open(state: Deal) -> list[str]:
    lines = [f"seat {seat}  {_by_suit(hand)}" for seat, hand in enumerate(state.hands)]
    if state.trick.cards:
        lines.append(_plays(len(state.tricks) + 1, state.trick).rstrip())
    return lines


def retell(move: Move, after: Deal) -> str | None:
    if move.verb == "pass":
        receiver = (move.seat + after.pass_offset) % PLAYERS
        return f"seat {move.seat} passes {show_cards(move.cards)} to seat {receiver}"
    if after.trick.cards:
        return None
    trick = after.tricks[-1]
    line = f"{_plays(len(after.tricks), trick)}  seat {trick.winner} takes"
    won = [f"{trick.points} point{'s' * (trick.points > 1)}"] * bool(trick.points)
    won += [f"the jack for {JACKS_BONUS}"] * trick.has_jack(after.terms)
    moon = ", and shoots the moon!" if trick.points and ALL_POINTS in after.taken else ""
    return f"{line} {' and '.join(won) or 'it'}{moon}"


def _by_suit(hand: Cards) -> str:
    suits = (show_cards(card for card in hand if card.suit == suit) for suit in range(4))
    return "   ".join(filter(None, suits))


def _plays(number: int, trick: Trick) -> str:
    cards = " ".join(f"{show_cards([card]):>3}" for card in trick.cards)
    return f"trick {number:2}  seat {trick.leader} leads {cards}"
