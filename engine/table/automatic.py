"""Moves that nobody presses: forced, queued, and the club players'."""

from typing import Any, NamedTuple

from engine.cards import write_cards
from engine.game import Level, Move, Reason, Refusal
from engine.table import deals, set_deals
from engine.table.holders import Made, Source
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.refusals import TableRule
from engine.table.step import Step


class Question(NamedTuple):
    """What a club player is asked to think about, outside the transaction."""

    seat: int
    decision: int
    level: Level | None  # None for a hint
    view: Any


def play_on(step: Step) -> None:
    """Make every move that takes no thought, and deal again when everyone is ready."""
    table = step.table
    while table.running:
        if table.phase is Phase.INTERVAL:
            if table.ending:
                deals.finish(step)
            elif not table.paused and all(s.ready for s in table.seats if s.present):
                deals.deal_next(step)
            else:
                return
        elif instant := next(filter(None, (_instant(step, n) for n in _movers(table))), None):
            if refusal := deals.make_move(step, *instant):
                raise RuntimeError(f"an automatic move broke the rule {refusal.rule}")
        else:
            return


def thinking(table: Table) -> list[int]:
    """The seats that wait for a club player's search."""
    return [
        n
        for n in _movers(table)
        if _club_moves(table, table.seats[n]) or table.seats[n].turn.wants_hint
    ]


def questions(table: Table) -> list[Question]:
    asked = []
    for number in thinking(table):
        seat = table.seats[number]
        level = table.level if _club_moves(table, seat) else None
        asked.append(Question(number, seat.turn.number, level, table.view(number)))
    return asked


def answer(step: Step, decision: int, move: Move, reason: Reason | None = None) -> Refusal | None:
    """A club player's answer, dropped if the decision has passed or the seat changed hands."""
    table, seat = step.table, step.table.seats[move.seat]
    if seat.turn.number != decision or move.seat not in thinking(table):
        return Refusal(TableRule.STALE)
    if _club_moves(table, seat):
        return deals.make_move(step, move, Source.CLUB)
    seat.turn.wants_hint, seat.turn.hint, seat.turn.hint_reason = False, str(move), reason
    return None


def makes_forced_moves(table: Table, setting: bool | None) -> bool:
    return table.pace is Pace.DAYS or table.alone if setting is None else setting


def _movers(table: Table) -> tuple[int, ...]:
    if table.set_deal and table.to_move and table.people:
        own = next(n for n, seat in enumerate(table.seats) if seat.person)
        return (set_deals.next_seat(table.to_move, own),)
    return table.to_move


def _club_moves(table: Table, seat: Seat) -> bool:
    return seat.turn.late or (not seat.present and not table.paused)


def _instant(step: Step, number: int) -> Made | None:
    table, game, seat = step.table, step.table.game, step.table.seats[number]
    by_club = _club_moves(table, seat)
    if not by_club and table.paused:
        return None
    if table.lesson and (script := table.lesson.moves[table.moves :]):
        return Made(script[0], Source.CLUB) if by_club else None
    view = table.view(number)
    if seat.turn.late and (ticked := _ticked(table, number)):
        return Made(ticked, Source.TIMEOUT)
    nobody_cares = not table.paused and not any(
        each.present and game.is_in_play(table.deal, n) for n, each in enumerate(table.seats)
    )
    if nobody_cares or (by_club and table.level is Level.NOVICE):
        source = Source.CLUB if by_club else Source.FORCED
        return Made(game.suggest(view, Level.NOVICE, seed=0), source)
    if by_club:
        # Any other is thought about like a real choice, or its speed would show the hand.
        # In a shared deal so is this, since each answer there is kept for all who play it.
        move = None if table.shared_deal else game.forced(view)
        return Made(move, Source.CLUB) if move and game.is_evident(view, move) else None
    turn, planned = seat.turn, _planned(step, seat, view)
    if planned and (
        len(table.company) == 1
        or game.is_evident(view, planned.move)
        or _names(turn.queued, planned.move)
    ):
        return planned
    assert seat.person is not None
    # From someone who could not have made it, a move would be known for forced however late.
    is_gone = step.context.sitters[seat.person].is_shut_out or (
        seat in table.on_holiday and not turn.queued
    )
    if planned and seat.has_seen_table and not is_gone:
        if turn.lands_at is None:
            turn.lands_at = step.now + _random_wait(step)
        return planned if turn.lands_at <= step.now else None
    if turn.lands_at is not None:
        turn.lands_at = turn.asked_at = None  # it is no longer coming, so they are asked
    return None


def _planned(step: Step, seat: Seat, view: Any) -> Made | None:
    """The move that a person need not be asked for."""
    table, game = step.table, step.table.game
    if seat.turn.queued and (move := game.queued_move(view, seat.turn.queued)):
        return Made(move, Source.QUEUED)
    seat.turn.queued = ""
    assert seat.person is not None
    setting = step.context.sitters[seat.person].forced_moves
    if not makes_forced_moves(table, setting) or not (move := game.forced(view)):
        return None
    # Turning a blind card is the fun of it, unless others would wait a day for that.
    keeps_the_fun = setting is None and table.alone and move.is_blind
    return None if keeps_the_fun else Made(move, Source.FORCED)


def _names(queued: str, move: Move) -> bool:
    """A card named in advance may be any, but "my lowest" made at once is known for the lowest."""
    return bool(queued) and queued == write_cards(move.cards)


def _random_wait(step: Step) -> float:
    least, most = step.context.timing.forced(step.table.pace)
    wait = least + (most - least) * step.context.chance()
    # Scaled and not cut, or a short turn's forced moves would all land at the same moment.
    return wait * step.turn_seconds / max(step.turn_seconds, 2 * most)


def _ticked(table: Table, number: int) -> Move | None:
    """A choice that the person completed, but did not confirm in time."""
    choice, chosen = table.game.offers(table.view(number)).choice, table.seats[number].turn.chosen
    if choice and len(chosen) == choice.size and chosen != choice.preset:
        return Move(number, choice.verb, chosen)
    return None
