"""A round of Vändtia in plain English, for someone who reads its record."""

from engine.cards import Cards, show_cards
from engine.game import Move
from engine.vandtia.rules import is_stalemate
from engine.vandtia.state import Player, Round
from engine.zones import Event


def lay_open(state: Round) -> list[str]:
    lines = [f"seat {seat}  {_holding(player)}" for seat, player in enumerate(state.players)]
    heaps = {"stock": state.stock, "pile": state.pile[::-1]}
    return lines + [
        f"{name:6}  {show_cards(heap)} (top first)" for name, heap in heaps.items() if heap
    ]


def retell(move: Move, after: Round) -> str:
    event = after.events[-1]
    line = f"seat {move.seat} {_deed(move, event)}"
    if event.burnt:
        line += f", burning {_count(event.burnt)}"
    if event.out:
        line += ", and is out!"
    elif event.again and not event.burnt and after.result is None:
        line += ", and moves again"
    return f"{line}: stalemate" if is_stalemate(after) else line


def _deed(move: Move, event: Event) -> str:
    if move.verb == "up":
        return f"lays {show_cards(move.cards)} face up"
    if move.verb == "play":
        return f"plays {show_cards(move.cards)}"
    if move.verb == "take":
        return f"takes the pile, {_count(event.taken)}"
    if move.verb == "skip":
        return "skips"
    outcome = f"no luck, takes {_count(event.taken)}" if event.taken else "it fits"
    return f"{move.verb}s {show_cards(event.cards)}: {outcome}"


def _holding(player: Player) -> str:
    if not player.cards_left:
        return "out"
    down = " ".join(show_cards([card]) if card else "-" for card in player.down)
    up, hand = show_cards(player.up) or "-", show_cards(player.hand) or "-"
    return f"down {down:11}  up {up:11}  hand {hand}"


def _count(cards: Cards) -> str:
    return f"{len(cards)} card{'s' * (len(cards) > 1)}"
