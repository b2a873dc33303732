"""A gathering: who is here, what its tables have done, and its end."""

from engine.circle import calls, evenings, members, offers
from engine.circle.model import Coming, Evening, Gathering
from engine.circle.offers import CircleOffer
from engine.circle.step import CircleStep, Occasion
from engine.game import Refusal
from engine.table.model import Pace, Phase, Table
from engine.times import HOUR

# With nothing happening for so long, it ends by itself.
IDLE_LIFE = 2 * HOUR
# One that someone opens this long before the evening's hour is the evening's.
_SAME_OCCASION = HOUR


def gather(step: CircleStep) -> Refusal | None:
    if not (refusal := offers.check(step, CircleOffer.GATHER)):
        evening = step.circle.evening
        _open(step, evening if evening and evening.at - step.now < _SAME_OCCASION else None)
    return refusal


def open_for_evening(step: CircleStep, evening: Evening) -> None:
    early = step.circle.gathering
    has_just_called = early is not None and step.now - early.began < _SAME_OCCASION
    gathering = early if early and has_just_called else _open(step, evening)
    gathering.is_evenings, gathering.touched_at = True, step.now


def set_here(step: CircleStep, is_here: bool) -> Refusal | None:
    if refusal := offers.check(step, CircleOffer.COME if is_here else CircleOffer.GO):
        return refusal
    gathering = step.circle.gathering
    assert gathering is not None and step.actor is not None
    if is_here:
        _arrive(step, gathering, step.actor)
    else:
        gathering.here.remove(step.actor)
    is_played_out = gathering.page and not offers.playing(gathering, step.context.tables)
    if is_played_out and not gathering.here:
        _close(step)
    return None


def begin_dealing(step: CircleStep, page: int, one_table: bool, sits_out: list[int]) -> None:
    """The host then opens its tables, which `follow` hears of."""
    gathering = step.circle.gathering
    assert gathering is not None
    gathering.page, gathering.one_table = page, one_table
    gathering.sat_out += sits_out


def note_talk(step: CircleStep, sender: int) -> None:
    """Even a friend who only watches one of its tables has come."""
    if gathering := step.circle.gathering:
        gathering.touched_at = step.now
        gathering.came += [] if sender in gathering.came else [sender]


def end(step: CircleStep) -> Refusal | None:
    if not (refusal := offers.check(step, CircleOffer.END)):
        _close(step)
    return refusal


def follow(step: CircleStep, before: Table, table: Table) -> None:
    """One of the circle's tables has changed in a way that shows in the circle."""
    circle = step.circle
    sat_down = [person for person in table.have_sat if person not in before.have_sat]
    # Whoever plays in a group is of its circle. But its invite must not undo a removal.
    for person in sat_down if table.group and not circle.removed else ():
        members.admit(step, person)
    if sat_down and table.pace is Pace.LIVE and not circle.is_settled:
        circle.game = table.game_name
    if sat_down and not before.have_sat:
        members.keep_house_rules(step, table)
    if (gathering := circle.gathering_on(table.gathering)) is None:
        return
    gathering.companies[table.id], gathering.touched_at = list(table.have_sat), step.now
    in_line = [person for person in table.next_in_line if person not in before.next_in_line]
    for person in [*sat_down, *filter(circle.membership, in_line)]:
        _arrive(step, gathering, person)
    gone = set(before.people) - set(table.people)
    has_finished = table.finished_at is not None and before.finished_at is None
    if has_finished or table.paused:
        gone |= {seat.person for seat in table.seats if seat.person and seat.away}
    if has_finished and table.game.keeps_tally:
        seats = zip(table.seats, table.totals, strict=True)
        gathering.tally |= {seat.person: lost for seat, lost in seats if seat.person}
    gathering.here = [person for person in gathering.here if person not in gone]
    if before.paused and not table.paused and table.phase is not Phase.CLOSED:
        for person in (seat.person for seat in table.seats if seat.person and seat.present):
            _arrive(step, gathering, person)


def tick(step: CircleStep) -> None:
    if (gathering := step.circle.gathering) is None:
        return
    in_play = [table.touched_at for table in offers.playing(gathering, step.context.tables)]
    gathering.touched_at = min(max([gathering.touched_at, *in_play]), step.now)
    if gathering.touched_at + IDLE_LIFE <= step.now:
        _close(step)


def next_alarm(step: CircleStep) -> float | None:
    gathering = step.circle.gathering
    return gathering.touched_at + IDLE_LIFE if gathering else None


def _open(step: CircleStep, evening: Evening | None) -> Gathering:
    gathering = step.circle.gathering = step.circle.gathering or Gathering(step.now, step.now)
    people = evening.not_against(step.circle.people) if evening else step.circle.people
    gathering.expected = evening.who_said(Coming.YES) if evening else []
    absent = [person for person in people if person not in gathering.came]
    calls.call(step, Occasion.GATHERING, gathering.began, absent, to_groups=True)
    return gathering


def _arrive(step: CircleStep, gathering: Gathering, person: int) -> None:
    """A friend who has only a table's invite is at that table, and is dealt no other."""
    gathering.touched_at = step.now
    gathering.came += [] if person in gathering.came else [person]
    if step.circle.membership(person) and person not in gathering.here:
        gathering.here.append(person)


def _close(step: CircleStep) -> None:
    gathering, step.circle.gathering = step.circle.gathering, None
    assert gathering is not None
    if gathering.page:
        came = filter(step.circle.membership, gathering.came)
        calls.tell(step, Occasion.ENDED, gathering.page, came, to_groups=True)
    if gathering.is_evenings or gathering.came:
        evenings.note_turnout(step, bool(gathering.came))
