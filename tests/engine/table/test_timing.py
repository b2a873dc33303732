"""When a move lands proves nothing about hidden cards."""

import pytest

from engine.game import Level
from engine.games import GAMES
from engine.table import automatic, clocks, moves, seats, tea
from engine.table.holders import Source
from engine.table.model import Pace, Phase
from engine.table.news import Asked, Called, Moved, Reminded
from engine.table.outages import Outage
from engine.table.step import Sitter
from engine.times import DAY, MINUTE
from tests.engine.table.test_table import Sitting
from tests.stories.secrets import is_known_to_be_forced


def play_until_a_move_waits(sitting):
    while not (waiting := [n for n in sitting.table.awaited if n not in sitting.table.needed]):
        if sitting.table.phase is not Phase.PLAYING:
            pytest.fail("no move waited")
        sitting.move(sitting.table.awaited[0])
    return waiting[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("people", [1, 2, 4])
def test_only_what_everyone_knows_to_be_forced_comes_with_the_move_before(game, people):
    instant = waited = 0
    for seed in range(4):
        sitting = Sitting(game, people, Pace.DAYS, Level.REGULAR, seed)
        while (table := sitting.table).running and table.deals == 1:
            told = len(sitting.news)
            if questions := automatic.questions(table):
                move = table.game.suggest(questions[0].view, Level.NOVICE, 0)
                sitting.do(None, automatic.answer, questions[0].decision, move)
                waited += table.game.forced(questions[0].view) is not None
            elif table.needed:
                sitting.move(table.needed[0])
            else:
                assert MINUTE <= sitting.wake_at - sitting.now <= 15 * MINUTE
                sitting.wait(sitting.wake_at - sitting.now)
                waited += 1
            first, *rest = [n for n in sitting.news[told:] if isinstance(n, Moved) and n.deal == 0]
            state = table.game.apply(table.deal, first.move)
            for news in rest:
                is_own = people == 1 and news.source is Source.FORCED
                if (
                    any(
                        table.seats[n].person
                        for n in range(len(table.seats))
                        if table.game.is_in_play(state, n)
                    )
                    and not is_own
                ):
                    assert is_known_to_be_forced(state, news.move), news
                    instant += 1
                state = table.game.apply(state, news.move)
    assert instant and waited


def test_a_waiting_move_has_the_usual_deadline_and_calls_nobody():
    sitting = Sitting(pace=Pace.DAYS)
    seat = play_until_a_move_waits(sitting)
    turn = sitting.table.seats[seat].turn
    assert turn.deadline == sitting.now + DAY
    sitting.wait(3 * DAY)  # the club was down
    assert turn.number not in [n.decision for n in sitting.told(Asked | Called | Reminded)]
    assert [n.source for n in sitting.told(Moved) if n.move.seat == seat][-1] is Source.FORCED


def test_a_waiting_move_gets_an_outage_back_as_any_turn_does():
    sitting = Sitting(pace=Pace.DAYS)
    seat, began = play_until_a_move_waits(sitting), sitting.now
    sitting.sitters[sitting.table.seats[seat].person] = Sitter(outages=[Outage(began, began + 30)])
    sitting.wait(40)
    assert sitting.table.seats[seat].turn.deadline == began + DAY + 30


def test_the_waits_differ_even_where_a_turn_is_shorter_than_the_range():
    waits = set()
    for seed in range(6):
        sitting = Sitting(pace=Pace.DAYS, seed=seed)
        sitting.table.turn_seconds = 10
        seat = play_until_a_move_waits(sitting)
        waits.add(sitting.table.seats[seat].turn.lands_at - sitting.now)
    assert len(waits) == 6 and max(waits) <= 5


def test_someone_who_switches_forced_moves_off_meanwhile_is_asked():
    sitting = Sitting(pace=Pace.DAYS)
    seat = play_until_a_move_waits(sitting)
    held = sitting.table.seats[seat]
    sitting.sitters[held.person] = Sitter(forced_moves=False)
    sitting.wait(0)
    assert sitting.told(Asked)[-1] == Asked(held.person, held.turn.number)
    sitting.wait(20 * MINUTE)
    assert sitting.table.needed == [seat]


def test_live_someone_who_wants_forced_moves_made_waits_a_few_seconds_even_over_tea():
    sitting = Sitting()
    sitting.sitters = dict.fromkeys(range(1, 5), Sitter(forced_moves=True))
    sitting.do(1, tea.call)
    play_until_a_move_waits(sitting)
    made = sitting.table.moves
    assert 2 <= sitting.wake_at - sitting.now <= 6
    sitting.wait(6)
    assert sitting.table.moves > made


def test_my_lowest_waits_since_at_once_it_would_be_known_for_the_lowest():
    sitting = Sitting("vandtia", people=2, pace=Pace.DAYS)
    sitting.sitters = dict.fromkeys((1, 2), Sitter(forced_moves=False))
    sitting.move(0), sitting.move(1)
    (first,) = sitting.table.to_move
    other = sitting.table.seats[1 - first]
    sitting.do(other.person, moves.queue, other.turn.number, "lowest")
    sitting.move(first)
    assert sitting.table.awaited == [1 - first] and sitting.table.needed == []
    sitting.wait(15 * MINUTE)
    assert sitting.told(Moved)[-1].source is Source.QUEUED


def test_with_nobody_else_left_it_is_made_at_once():
    sitting = Sitting(pace=Pace.DAYS)
    seat = play_until_a_move_waits(sitting)
    made, stays = sitting.table.moves, sitting.table.seats[seat].person
    for person in {1, 2, 3, 4} - {stays}:
        sitting.do(person, seats.leave)
    assert sitting.table.history[made].source is Source.FORCED


def test_a_clock_that_is_set_back_does_not_lengthen_the_wait():
    sitting = Sitting(pace=Pace.DAYS)
    play_until_a_move_waits(sitting)
    left = sitting.wake_at - sitting.now
    sitting.now, sitting.set_back = sitting.now - 500, 500
    sitting.do(None, clocks.tick)
    assert sitting.wake_at - sitting.now == pytest.approx(left)
