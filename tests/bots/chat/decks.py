"""Decks stacked so that a test knows who holds what."""

from engine.cards import DECK, read_cards, without
from tests.engine.hearts.positions import MIXED

HEARTS_DECK = read_cards(" ".join(MIXED))
# After these passes to the left, Anna leads 2♣ and everyone has a choice of clubs.
PASSES = ("3s 7s js", "4s 8s qs", "5s 9s ks", "2s 6s 10s")


def vandtia_deck(*seats, stock=""):
    """Each seat is `face down / face up / hand`; the stock is filled up with what is left."""
    top = read_cards(" ".join([*seats, stock]).replace("/", " "))
    return top + without(DECK, top)


async def passed(evening, guests, command="/hearts", in_group=False, length=None):
    """Four people at the first trick of HEARTS_DECK. Returns the group, if there is one."""
    evening.decks = [HEARTS_DECK]
    seat = evening.seat_in_group if in_group else evening.seat_by_code
    group = await seat(guests, command, length)
    for guest, cards in zip(guests, PASSES, strict=True):
        await guest.say(cards)
    return group
