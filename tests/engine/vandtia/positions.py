"""Positions of Vändtia, written as text."""

from engine.cards import in_order, read_card, read_cards
from engine.vandtia.game import Vandtia
from engine.vandtia.state import Player, Round
from engine.vandtia.terms import terms_of

VANDTIA = Vandtia()
# A player whose cards do not matter.
ANYONE = "3D 9D KD / 4D 6D JD / 5D 8D QD"


def cards(text):
    return in_order(read_cards(text))


def player(text):
    """`hand / face up / face down`. Later parts may be left out; `-` is a slot already flipped."""
    hand, up, down = [*text.split("/"), "", ""][:3]
    slots = tuple(None if name == "-" else read_card(name) for name in down.split())
    return Player(cards(hand), cards(up), slots, ready=True)


def position(*players, pile="", stock="", turn=0, **options):
    """The pile's top card is written last and the stock's first. A lone player faces ANYONE."""
    seated = tuple(map(player, players if len(players) > 1 else (*players, ANYONE)))
    return Round(
        terms_of(VANDTIA.options(options)), seated, read_cards(stock), read_cards(pile), turn
    )


def swapping(*players, stock=""):
    state = position(*players, stock=stock, turn=None)
    return state._replace(players=tuple(p._replace(ready=False) for p in state.players))


def hand(state, seat=0):
    return state.players[seat].hand
