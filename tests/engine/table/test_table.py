"""The table alone, with no database or messenger, under any mix of what people can do."""

from copy import deepcopy
from random import Random

import pytest

from engine.game import Level, Move, Refusal
from engine.games import GAMES
from engine.table import automatic, clocks, lobby, moves, seats
from engine.table.decide import decide, look_again
from engine.table.holders import Source
from engine.table.model import Pace, Phase
from engine.table.news import Moved, Reminded, TimedOut
from engine.table.outages import Outage, extended
from engine.table.step import Context, Sitter, Timing
from engine.times import DAY, HOUR


class Sitting:
    def __init__(
        self, game="hearts", people=4, pace=Pace.LIVE, level=Level.NOVICE, seed=1, options=None
    ):
        self.chance, self.now, self.news, self.wake_at = Random(seed), 1000.0, [], None
        self.waits, self.set_back = Random(seed), 0
        self.sitters = dict.fromkeys(range(1, 9), Sitter())
        self.table = lobby.new_table(1, "CODE", 0, GAMES[game], pace, level, 1, self.now)
        self.do(1, look_again)
        if options:
            self.do(1, lobby.set_options, GAMES[game].options(options))
        for person in range(2, people + 1):
            self.do(person, seats.join)
        self.do(1, lobby.start)

    def do(self, actor, action, *details):
        context = Context(
            self.now,
            Timing(),
            self.sitters,
            lambda deck: tuple(self.chance.sample(deck, len(deck))),
            self.set_back,
            self.waits.random,
        )
        step = decide(self.table, context, actor, action, *details)
        if isinstance(step, Refusal):
            return step
        self.table, self.wake_at = step.table, step.wake_at
        self.news += step.news
        return None

    def wait(self, seconds):
        self.now += seconds
        self.do(None, clocks.tick)

    def move(self, seat):
        table = self.table
        move = table.game.suggest(table.view(seat), Level.NOVICE, 0)
        return self.do(table.seats[seat].person, moves.play, table.seats[seat].turn.number, move)

    def told(self, kind):
        return [news for news in self.news if isinstance(news, kind)]


def test_deciding_leaves_the_given_table_as_it_was():
    sitting = Sitting()
    given = sitting.table
    before = deepcopy(given)
    sitting.move(0)
    assert given == before != sitting.table


def test_once_all_points_are_gone_the_club_plays_the_rest_out():
    played_out = 0
    for seed in range(40):
        sitting = Sitting(seed=seed)
        while sitting.table.phase is Phase.PLAYING:
            assert sum(sitting.table.deal.taken) < 26
            sitting.move(sitting.table.to_move[0])
        played_out += any(isinstance(n, Moved) and n.source is Source.FORCED for n in sitting.news)
    assert played_out > 5


def test_when_the_only_person_goes_out_the_round_finishes_without_any_search():
    went_out_early = 0
    for seed in range(10):
        sitting = Sitting("vandtia", people=1, level=Level.MASTER, seed=seed)
        while (table := sitting.table).running:
            assert table.deal.players[0].cards_left
            if questions := automatic.questions(table):
                move = table.game.suggest(questions[0].view, Level.NOVICE, 0)
                sitting.do(None, automatic.answer, questions[0].decision, move)
            else:
                sitting.move(0)
        went_out_early += next((e.seat for e in table.deal.events if e.out), None) == 0
    assert went_out_early


def test_a_club_players_move_meets_the_same_rules_as_a_persons():
    sitting = Sitting(people=1, level=Level.MASTER)
    question = automatic.questions(sitting.table)[0]
    others = sitting.table.deal.hands[0][:3]
    refusal = sitting.do(
        None, automatic.answer, question.decision, Move(question.seat, "pass", others)
    )
    assert refusal.rule == "not-held"


def test_an_outage_is_given_back_only_to_those_who_had_it_and_only_once():
    sitting = Sitting(pace=Pace.DAYS)
    began = sitting.now
    sitting.sitters[1] = Sitter(outages=[Outage(began + HOUR, began + 6 * HOUR)])
    sitting.wait(18 * HOUR)
    assert [news.person for news in sitting.told(Reminded)] == [2, 3, 4]
    sitting.wait(6 * HOUR)
    assert [news.person for news in sitting.told(TimedOut)] == [2, 3, 4]
    assert sitting.table.seats[0].turn.deadline == began + DAY + 5 * HOUR


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pace", Pace)
def test_whatever_people_do_a_table_never_hangs(game, pace):
    """It always has an alarm or a club player at work, and left alone it closes."""
    for seed in range(12):
        level = (Level.NOVICE, Level.REGULAR)[seed % 2]
        sitting = Sitting(game, people=1 + seed % 4, pace=pace, level=level, seed=seed)
        for number in range(5000):
            table, chance = sitting.table, sitting.chance
            if table.phase is Phase.CLOSED:
                break
            assert sitting.wake_at > sitting.now
            person = chance.randint(1, 6)
            if (questions := automatic.questions(table)) and (
                number > 150 or chance.random() < 0.7
            ):
                move = table.game.suggest(questions[0].view, Level.NOVICE, 0)
                assert sitting.do(None, automatic.answer, questions[0].decision, move) is None
            elif number > 150 or chance.random() < 0.05:
                sitting.wait(sitting.wake_at - sitting.now)
            elif table.awaited and chance.random() < 0.7:
                assert sitting.move(chance.choice(table.awaited)) is None
            else:
                sitting.sitters[person] = Sitter(
                    chance.random() < 0.8, chance.random() < 0.8, chance.choice([None, True, False])
                )
                actions = [
                    (seats.join,),
                    (seats.set_away, True),
                    (seats.set_away, False),
                    (seats.set_away, False),
                    (seats.vote_to_end, True),
                    (seats.replace, chance.randint(1, 6)),
                    (moves.go_on, table.deals - 1),
                    (seats.leave if chance.random() < 0.3 else look_again,),
                ]
                sitting.do(person, *chance.choice(actions))
        assert sitting.table.phase is Phase.CLOSED


def test_outages_that_overlap_count_once():
    lost = [Outage(10, 30), Outage(20, 40), Outage(25, 26), Outage(90, None)]
    assert extended(100, lost, since=15, now=95) == 100 + 25 + 5
    assert extended(5, lost, since=0, now=95) == 5


def test_a_searched_move_for_a_decision_that_has_passed_is_dropped():
    sitting = Sitting(people=2, level=Level.MASTER)
    sitting.do(2, seats.set_away, True)
    question = automatic.questions(sitting.table)[0]
    move = sitting.table.game.suggest(question.view, Level.NOVICE, 0)
    sitting.do(2, seats.set_away, False)
    sitting.do(2, seats.set_away, True)
    assert question.seat in automatic.thinking(sitting.table)
    assert sitting.do(None, automatic.answer, question.decision, move).rule == "stale"
