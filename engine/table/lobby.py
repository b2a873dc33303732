"""Before the first deal: who sits, the options, and the start."""

from engine.game import AnyGame, Level, Options, Refusal
from engine.table import deals
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.news import Joined
from engine.table.refusals import TableRule
from engine.table.step import Step
from engine.times import MINUTE

# After this long untouched, anyone seated may do what the author may.
AUTHOR_IDLE = 10 * MINUTE


def preselected(game: AnyGame, pace: Pace) -> Options:
    """What a new lobby offers. A table stores all its options, so this may change freely."""
    return game.options({})


def new_table(
    table_id: int,
    code: str,
    name: int,
    game: AnyGame,
    pace: Pace,
    level: Level,
    author: int,
    now: float,
    group: int | None = None,
) -> Table:
    options = dict(preselected(game, pace))
    table = Table(
        table_id,
        code,
        name,
        game.name,
        game.rules_version,
        options,
        level,
        pace,
        author,
        now,
        group,
    )
    table.game, table.seats = game, [Seat(author)]
    return table


def seek_company(step: Step) -> None:
    table = step.table
    table.strangers, table.fill_at = True, step.now + step.context.timing.search(table.pace)


def capacity(table: Table) -> int:
    return table.game.seat_counts[-1] if table.fill_at is None else table.game.usual_seats


def club_player_range(table: Table) -> range:
    counts, people = table.game.seat_counts, len(table.seats)
    return range(max(0, counts[0] - people), counts[-1] - people + 1)


def club_players(table: Table) -> int:
    """How many club players would sit down if the game began now."""
    fill = table.alone or table.fill_at is not None
    wanted = table.seats_wanted or (table.game.usual_seats if fill else 0)
    allowed = club_player_range(table)
    return max(allowed[0], min(wanted - len(table.seats), allowed[-1]))


def check_arranger(table: Table, person: int | None, now: float) -> Refusal | None:
    if table.phase is not Phase.LOBBY:
        return Refusal(TableRule.STALE)
    if table.seat_of(person) is None:
        return Refusal(TableRule.JOIN_FIRST)
    if table.fill_at is not None:
        # People were matched on this game and pace, and nobody is the author of that.
        return Refusal(TableRule.MATCHED_TABLE)
    if person != table.author and now - table.touched_at < AUTHOR_IDLE:
        return Refusal(TableRule.AUTHOR_ONLY)
    return None


def sit_down(step: Step) -> None:
    table = step.table
    assert step.actor is not None
    table.seats.append(Seat(step.actor))
    if len(table.seats) >= capacity(table):
        begin(step)
    else:
        step.news.append(Joined(step.actor))


def stand_up(step: Step, seat: int) -> None:
    table = step.table
    person = table.seats.pop(seat).person
    if not table.seats:
        table.phase = Phase.CLOSED
    elif person == table.author:
        table.author = table.people[0]


def begin(step: Step) -> None:
    table = step.table
    table.seats += [Seat(club_name=name) for name in range(club_players(table))]
    table.have_sat, table.fill_at = table.people, None
    deals.deal_next(step)


def start(step: Step) -> Refusal | None:
    table, refusal = step.table, _check(step)
    # With nobody left to wait for, anyone may say "let's go".
    all_here = bool(table.invited) and set(table.invited) <= {*table.people, *table.declined}
    if (
        refusal
        and refusal.rule != TableRule.MATCHED_TABLE
        and not (refusal.rule == TableRule.AUTHOR_ONLY and all_here)
    ):
        return refusal
    begin(step)
    return None


def cancel(step: Step) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.phase = Phase.CLOSED
    return refusal


def remove(step: Step, person: int) -> Refusal | None:
    if refusal := _check(step):
        return refusal
    if (seat := step.table.seat_of(person)) is None:
        return Refusal(TableRule.STALE)
    stand_up(step, seat)
    return None


def set_pace(step: Step, pace: Pace) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.pace = pace
    return refusal


def set_level(step: Step, level: Level) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.level = level
    return refusal


def set_options(step: Step, options: Options) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.options = dict(options)
    return refusal


def set_club_players(step: Step, count: int) -> Refusal | None:
    if refusal := _check(step):
        return refusal
    if count not in club_player_range(step.table):
        return Refusal(TableRule.STALE)
    step.table.seats_wanted = len(step.table.seats) + count
    return None


def follow_on(step: Step, old: Table, invited: list[int]) -> None:
    """Set a new lobby up as the one before it was, and carry a tally on."""
    table = step.table
    table.invited = invited
    table.name, table.level, table.strangers = old.name, old.level, old.strangers
    table.options, table.seats_wanted = dict(old.options), len(old.seats)
    if old.game.keeps_tally:
        table.tally = old.tally | {seat.holder: old.totals[n] for n, seat in enumerate(old.seats)}


def note_rematch(step: Step, table: int, person: int) -> None:
    step.table.rematch, step.table.rematch_by = table, person


def invite(step: Step, people: list[int]) -> None:
    step.table.invited += people


def decline(step: Step) -> Refusal | None:
    table = step.table
    if step.actor is None or step.actor not in table.invited or step.actor in table.declined:
        return Refusal(TableRule.STALE)
    table.declined.append(step.actor)
    return None


def _check(step: Step) -> Refusal | None:
    refusal = check_arranger(step.table, step.actor, step.now)
    if refusal is None and step.actor is not None:
        # Or their own first change would end the idleness that let them make it.
        step.table.author = step.actor
    return refusal
