"""Every game's zones, events and offers agree with its rules, and with each other."""

from collections import Counter
from itertools import pairwise

import pytest

from engine.game import Move, Refusal
from engine.zones import ShiftKind, ZoneKind
from tests.engine.playing import Setup, play_through, setup_of
from tests.toy.engine.game import Toy

SETUPS = [
    setup_of("hearts", deals=4),
    setup_of("hearts", deals=2, jack_of_diamonds=True, passing=False, queen_breaks_hearts=True),
    setup_of("vandtia", 2),
    setup_of("vandtia", 5, voluntary_take=True),
    Setup(Toy(), 6, {"cost": 1, "double": True}),
]
UNSEEN = (ZoneKind.STOCK, ZoneKind.DOWN, ZoneKind.BURNT, ZoneKind.TAKEN)


@pytest.fixture(scope="module", params=SETUPS, ids=str)
def played(request):
    """The game, its viewers, and each step of a few whole games."""
    setup = request.param
    steps = [step for seed in range(3) for step in play_through(setup, seed)]
    return setup.game, (None, *range(setup.players)), steps


def outline(zones):
    return {
        z.id: (z.size, set(z.cards), z.points, set(z.slots)) for z in zones if z.size or z.points
    }


def undone(zones, event, viewer):
    found = {zone.id: zone for zone in zones}
    for seat, points in enumerate(event.swing):
        taken = found[ZoneKind.TAKEN, seat]
        found[taken.id] = taken._replace(points=taken.points - points)
    for shift in reversed(event.shifts):
        source, target = found[shift.source], found[shift.target]
        is_open = (
            source.id.seat == viewer if source.id.kind == "hand" else source.id.kind not in UNSEEN
        )
        found[target.id] = target._replace(
            size=target.size - shift.size,
            cards=tuple(set(target.cards) - set(shift.cards)),
            points=target.points - shift.points,
        )
        found[source.id] = source._replace(
            size=source.size + shift.size,
            cards=source.cards + shift.cards * is_open,
            slots=source.slots + (shift.slot,) * (shift.slot is not None),
        )
    return found.values()


def test_the_zones_hold_the_whole_deck_and_no_card_twice(played):
    game, viewers, steps = played
    for _, state, _ in steps:
        for viewer in viewers:
            zones = game.zones(game.view(state, viewer))
            assert sum(zone.size for zone in zones) == len(game.deck)
            assert max(Counter(c for zone in zones for c in zone.cards).values(), default=1) == 1
            assert all(len(zone.cards) in (0, zone.size) for zone in zones)
            assert all(z.id.seat == viewer for z in zones if z.id.kind == "hand" and z.cards)


def test_undoing_a_moves_event_leads_back_to_the_zones_before_it(played):
    game, viewers, steps = played
    number, kinds = 0, set()
    for (_, before, move), (_, after, _) in pairwise(steps):
        if move and not game.offers(game.view(before, move.seat)).choice:
            for viewer in viewers:
                view = game.view(after, viewer)
                (event,) = game.events(view, number)
                assert (event.number, event.seat, event.verb) == (number, move.seat, move.verb)
                earlier = game.zones(game.view(before, viewer))
                assert outline(undone(game.zones(view), event, viewer)) == outline(earlier)
                kinds |= {shift.kind for shift in event.shifts}
        number = number + 1 if move else 0
    assert kinds >= {ShiftKind.PLAYED, ShiftKind.TAKEN}


def test_later_events_are_the_end_of_the_whole_list(played):
    game, _, steps = played
    for view in (game.view(state, 0) for _, state, move in steps if move is None):
        every = game.events(view)
        for first in (3, 4, 17):
            assert game.events(view, first) == [event for event in every if event.number >= first]


def test_what_is_offered_is_legal_and_what_is_barred_is_refused_for_that_reason(played):
    game, _, steps = played
    for _, state, move in (step for step in steps if step.move):
        view = game.view(state, move.seat)
        offers = game.offers(view)
        assert bool(offers.moves) != bool(offers.choice)
        assert set(offers.moves) <= set(game.legal(view))
        for card, rule in offers.barred.items():
            refusal = game.apply(state, Move(move.seat, "play", (card,)))
            assert isinstance(refusal, Refusal) and refusal.rule is rule
