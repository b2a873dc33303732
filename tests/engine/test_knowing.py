"""What a seat knew is all that it saw go into each hand and not come out, and no more."""

import pytest

from engine.knowing import known
from engine.zones import ZoneKind
from tests.engine.playing import play_through, setup_of


def hands_of(zones):
    return [set(zone.cards) for zone in zones if zone.id.kind is ZoneKind.HAND]


def test_in_hearts_it_knows_where_the_cards_that_it_passed_are():
    setup, offsets = setup_of("hearts", deals=4), set()
    for _, state, move in play_through(setup, 0):
        if move and not state.passing:
            view = setup.game.view(state, move.seat)
            then, receiver = known(setup.game, view), (move.seat + view.pass_offset) % 4
            wanted = [set(), set(), set(), set()]
            wanted[receiver] = set(view.passed) & set(state.hands[receiver])
            wanted[move.seat] = set(view.hand)
            assert hands_of(then.zones) == wanted
            assert set(then.gone) == {card for trick in state.tricks for card in trick.cards}
            assert {each.cards for each in then.passes} == {view.passed, view.received} - {()}
            offsets.add(view.pass_offset)
    assert offsets == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [2, 5])
def test_in_vandtia_it_knows_the_cards_that_were_picked_up(players):
    setup, recalled = setup_of("vandtia", players), 0
    for _, state, move in play_through(setup, 1):
        if move and state.turn is not None:
            then = known(setup.game, setup.game.view(state, move.seat))
            picked_up = {card for event in state.events for card in event.taken}
            for seat, hand in enumerate(hands_of(then.zones)):
                held = set(state.players[seat].hand)
                assert hand == (held if seat == move.seat else held & picked_up)
                recalled += len(hand) * (seat != move.seat)
            assert not [z for z in then.zones if z.id.kind is ZoneKind.DOWN and z.cards]
    assert recalled
