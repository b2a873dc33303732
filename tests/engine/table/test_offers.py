"""What a table offers is what its actions allow, and a seat that it stops asking has no clock."""

from random import Random

import pytest

from engine.game import Level, Refusal
from engine.games import GAMES
from engine.table import clocks, closing, moves, seats, tea
from engine.table.model import Pace
from engine.table.offers import Offer, offered
from tests.engine.table.test_table import Sitting
from tests.toy.engine.game import Toy

ACTIONS = {
    Offer.JOIN: lambda table, seat: (seats.join,),
    Offer.KEEP: lambda table, seat: (closing.keep_open,),
    Offer.NEXT: lambda table, seat: (moves.go_on, table.deals - 1),
    Offer.HINT: lambda table, seat: (moves.ask_hint, table.seats[seat or 0].turn.number),
    Offer.AWAY: lambda table, seat: (seats.set_away, True),
    Offer.BACK: lambda table, seat: (seats.set_away, False),
    Offer.TEA: lambda table, seat: (tea.call,),
    Offer.END_TEA: lambda table, seat: (tea.end,),
    Offer.END: lambda table, seat: (seats.vote_to_end, False),
}


@pytest.mark.parametrize("people", [1, 3])
def test_whatever_is_offered_is_allowed(people):
    sitting, chance, taken = Sitting(people=people), Random(1), set()
    for _ in range(300):
        table, person = sitting.table, chance.randint(1, people + (people > 1))
        seat = table.seat_of(person)
        for offer in chance.sample(offered(table, person, sitting.now) * 2, 2):
            if offer in ACTIONS and sitting.table is table:
                assert not isinstance(sitting.do(person, *ACTIONS[offer](table, seat)), Refusal)
                taken.add(offer)
        if sitting.table is table and seat in table.awaited:
            move = table.game.suggest(table.view(seat), Level.NOVICE, 0)
            sitting.do(person, moves.play, table.seats[seat].turn.number, move)
    assert len(taken) >= 3


class Snap(Toy):
    """The next seat may cut in before a lead, and is no longer asked once that has come."""

    def to_move(self, state):
        return (state.turn,) if state.trick else (state.turn, (state.turn + 2) % 6)


def test_a_seat_that_stops_being_asked_gets_a_whole_turn_when_it_is_asked_again(monkeypatch):
    monkeypatch.setitem(GAMES, "toy", Snap())
    sitting = Sitting("toy", people=6, pace=Pace.LIVE)
    old = sitting.table.seats[2].turn
    for seat in (0, 1):
        sitting.now += 80
        table = sitting.table
        move = table.game.legal(table.view(seat))[0]
        sitting.do(seat + 1, moves.play, table.seats[seat].turn.number, move)
    sitting.do(None, clocks.tick)
    turn = sitting.table.seats[2].turn
    assert old.deadline < sitting.now and sitting.table.awaited == [2]
    assert turn.deadline == sitting.now + 90 and turn.number != old.number
