"""Dealing, making a move, and the end of a deal or a game."""

from engine.cards import Cards
from engine.game import Move, Refusal, Scores
from engine.table.holders import Made, Source
from engine.table.model import Pace, Phase
from engine.table.news import DealOver, Dealt, Finished, Missed, Moved, Scored, TimedOut
from engine.table.step import Step


def deal_next(step: Step, deck: Cards = ()) -> None:
    table, deck = step.table, deck or step.context.shuffle(step.table.game.deck)
    table.deal = table.game.deal(table.options, len(table.seats), deck, table.results)
    step.news.append(Dealt(table.deals, deck))
    table.phase, table.deals, table.moves = Phase.PLAYING, table.deals + 1, 0
    table.next_deal_at, table.history = None, ()
    table.leavers, table.admits_nobody, table.restored = [], False, 0
    for seat in table.seats:
        seat.seen, seat.ready = 0, False
        table.new_turn(seat)
    for person in table.next_in_line:
        if (number := table.free_seat) is not None:
            table.reseat(number, table.seat_for(person))


def make_move(step: Step, move: Move, source: Source) -> Refusal | None:
    """Every move passes here, whoever made it."""
    table = step.table
    deal = table.game.apply(table.deal, move)
    if isinstance(deal, Refusal):
        return deal
    seat = table.seats[move.seat]
    if seat.turn.late and seat.person is not None:
        source = Source.TIMEOUT
        step.news.append(TimedOut(seat.person, move, seat.away))
    if source is Source.PRESSED:
        table.note_move_by(seat)
    if source in (Source.PRESSED, Source.QUEUED):
        seat.missed = 0
    step.news.append(Moved(table.deals - 1, table.moves, move, source))
    # A seat that is no longer asked must not keep its clock, or its buttons, for its next turn.
    excused = set(table.to_move) - {move.seat, *table.game.to_move(deal)}
    table.deal, table.moves = deal, table.moves + 1
    table.history += (Made(move, source),)
    for number in (move.seat, *sorted(excused)):
        table.new_turn(table.seats[number])
    if (result := table.game.result(deal)) is not None:
        _end_deal(step, result)
    return None


def finish(step: Step) -> None:
    table = step.table
    table.phase, table.finished_at, table.next_deal_at = Phase.AFTERWORD, step.now, None
    step.news.append(Finished(step.now))


def tell_the_missed(step: Step) -> None:
    table, over = step.table, not step.table.running
    for seat in table.seats:
        if seat.untold and seat.person and (over or (seat.present and seat.can_be_called)):
            (first, seen), seat.untold = seat.untold, None
            # The deal on the table tells its own story.
            if missed := range(first, table.deals - 1):
                step.news.append(Missed(seat.person, missed, seen))


def _end_deal(step: Step, result: Scores) -> None:
    table, number = step.table, step.table.deals - 1
    table.results.append(result)
    for moment in table.game.moments(table.deal):
        is_persons = table.holder_at(moment.seat, number, moment.move).person is not None
        stood_in = is_persons and table.history[moment.move].source.is_club_players
        table.moments.append((number, moment._replace(by_stand_in=stood_in)))
    step.news.append(Scored(number, result))
    if table.ending or table.game.is_over(table.options, table.results):
        finish(step)
        return
    seen = {seat.person: seat.seen for seat in table.seats if seat.person and not seat.away}
    step.news.append(DealOver(number, seen))
    for seat in table.seats:
        if seat.person and (seat.away or not seat.can_be_called):
            seat.untold = seat.untold or (number, seat.seen)
    if table.pace is Pace.DAYS:
        deal_next(step)
    else:
        table.phase = Phase.INTERVAL
