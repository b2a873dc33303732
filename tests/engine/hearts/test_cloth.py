"""What the cloth shows of a deal of Hearts, beside the cards in play."""

from engine.cards import read_cards
from engine.zones import ZoneId, ZoneKind
from tests.engine.hearts.positions import HEARTS, LEFT, dealt, play
from tests.engine.moving import after

CLUBS_RUN_OUT = "2C 3C 4C 5C 9C TC JC QC 8C KC 6C 7C"


def marked(deal, kind, seat, viewer=None):
    zones = {zone.id: zone for zone in HEARTS.zones(HEARTS.view(deal, viewer))}
    return zones[ZoneId(kind, seat)].marked


def test_the_cards_that_cost_lie_by_their_taker_and_only_the_first_heart_breaks():
    deal = play(dealt(), f"{CLUBS_RUN_OUT} 4D KD 2D 3D AC QS AH 3H")
    taken = [marked(deal, ZoneKind.TAKEN, seat) for seat in range(4)]
    assert taken == [read_cards("3H AH QS"), (), (), ()]
    shifts = [event.shifts[0] for event in HEARTS.events(HEARTS.view(deal, None))]
    moments = [(str(shift.cards[0]), shift.moment) for shift in shifts if shift.moment]
    assert moments == [("QS", "queen"), ("AH", "broken")]


def test_received_cards_are_marked_until_their_holders_first_play():
    passes = ("0 pass 3S 7S JS", "1 pass 4S 8S QS", "2 pass 5S 9S KS", "3 pass 2S 6S TS")
    deal = play(after(dealt(number=LEFT), *passes), "2C")
    assert marked(deal, ZoneKind.HAND, 0, 0) == ()
    assert marked(deal, ZoneKind.HAND, 1, 1) == read_cards("3S 7S JS")
