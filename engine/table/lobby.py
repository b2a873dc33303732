"""Before the first deal: who sits, the options, and the start."""

from engine.game import AnyGame, Level, Refusal
from engine.options import Options, is_house_rule, picked, with_house_rules
from engine.table import deals
from engine.table.model import Pace, Phase, Seat, Table
from engine.table.news import Joined, Removed
from engine.table.refusals import TableRule
from engine.table.step import Step
from engine.times import MINUTE

# After this long untouched, anyone seated may do what the author may.
AUTHOR_IDLE = 10 * MINUTE
# By days, this many deals of Hearts take four people about a week, and a full game five.
DEALS_BY_DAYS = 2


def preselected(game: AnyGame, pace: Pace, chosen: Options | None = None) -> Options:
    """What a new lobby offers. A table stores all its options, so this may change freely."""
    usual = game.options(chosen or {})
    return usual if pace is Pace.LIVE else game.cut_short(usual, DEALS_BY_DAYS) or usual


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
    table.game, table.seats, table.preselected = game, [Seat(author)], True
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
    table.seats.append(table.seat_for(step.actor))
    if len(table.seats) >= capacity(table):
        begin(step)
    else:
        step.news.append(Joined(step.actor))


def stand_up(step: Step, seat: int) -> None:
    table = step.table
    person = table.seats.pop(seat).person
    if person in table.invited and person not in table.declined:
        table.declined.append(person)  # or the lobby would go on waiting for their answer
    if not table.seats:
        table.phase = Phase.CLOSED
    elif person == table.author:
        table.author = table.people[0]


def begin(step: Step) -> None:
    table = step.table
    _seat_those_next(table, capacity(table))
    table.seats += [Seat(club_name=name) for name in range(club_players(table))]
    table.have_sat, table.fill_at = table.people, None
    deals.deal_next(step)


def seat_company(step: Step, people: list[int], tally: dict[str, int]) -> None:
    """A gathering's table is dealt as it opens."""
    step.table.seats, step.table.tally = [Seat(person) for person in people], tally
    begin(step)


def _seat_those_next(table: Table, up_to: int) -> None:
    for person in table.next_in_line[: max(0, up_to - len(table.seats))]:
        table.seats.append(table.seat_for(person))


def check_starter(table: Table, person: int | None, now: float) -> Refusal | None:
    refusal = check_arranger(table, person, now)
    # With nobody left to wait for, anyone may say "let's go".
    all_here = bool(table.invited) and set(table.invited) <= {*table.people, *table.declined}
    excused = (TableRule.MATCHED_TABLE, *([TableRule.AUTHOR_ONLY] if all_here else []))
    return None if refusal is None or refusal.rule in excused else refusal


def start(step: Step) -> Refusal | None:
    if not (refusal := check_starter(step.table, step.actor, step.now)):
        begin(step)
    return refusal


def cancel(step: Step) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.phase = Phase.CLOSED
    return refusal


def remove(step: Step, person: int, new_code: str) -> Refusal | None:
    if refusal := _check(step):
        return refusal
    if (seat := step.table.seat_of(person)) is None:
        return Refusal(TableRule.STALE)
    if person == step.actor:
        return Refusal(TableRule.NOT_YOURSELF)
    uninvite(step, person)
    stand_up(step, seat)
    shut_out(step, person, new_code)
    return None


def shut_out(step: Step, person: int, new_code: str) -> None:
    """The invite is renewed, or they could come back under another name."""
    step.table.removed.append(person)
    step.table.code = new_code
    step.news.append(Removed(person))


def set_pace(step: Step, pace: Pace) -> Refusal | None:
    table = step.table
    if not (refusal := _check(step)) and pace is not table.pace:
        table.pace, table.turn_seconds = pace, None
        if table.preselected:
            usual = preselected(table.game, pace, table.usual_options)
            table.options = dict(with_house_rules(table.game.declared, usual, table.options))
    return refusal


def set_turn_time(step: Step, seconds: float) -> Refusal | None:
    if refusal := _check(step):
        return refusal
    if seconds not in step.context.timing.turn_choices(step.table.pace):
        return Refusal(TableRule.STALE)
    step.table.turn_seconds = seconds
    return None


def set_level(step: Step, level: Level) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.level = level
    return refusal


def set_options(step: Step, options: Options) -> Refusal | None:
    if not (refusal := _check(step)):
        step.table.options, step.table.preselected = dict(options), False
    return refusal


def set_house_rules(step: Step, source: Options) -> Refusal | None:
    """The length stays, and goes on following the pace if nobody has chosen it."""
    table = step.table
    if not (refusal := _check(step)):
        table.options = dict(with_house_rules(table.game.declared, table.options, source))
    return refusal


def pick_option(step: Step, name: str, value: int) -> Refusal | None:
    declared = step.table.game.declared
    if (options := picked(declared, step.table.options, name, value)) is None:
        return Refusal(TableRule.STALE)
    return (set_house_rules if is_house_rule(declared, name) else set_options)(step, options)


def set_club_players(step: Step, count: int) -> Refusal | None:
    if refusal := _check(step):
        return refusal
    if count not in club_player_range(step.table):
        return Refusal(TableRule.STALE)
    step.table.seats_wanted = len(step.table.seats) + count
    return None


def arrange_like(step: Step, old: Table) -> None:
    table = step.table
    table.options, table.preselected = dict(old.options), False
    table.level, table.turn_seconds = old.level, old.turn_seconds


def follow_on(step: Step, old: Table, invited: list[int]) -> None:
    """Set a new lobby up as the one before it was, and bring its tally and watchers along."""
    table = step.table
    if old.set_deal:
        return  # an ordinary game follows it
    arrange_like(step, old)
    table.removed = list(old.removed)
    invite(step, invited)
    table.name, table.strangers, table.seats_wanted = old.name, old.strangers, len(old.seats)
    table.watchers = [w._replace(since=0) for w in old.watchers if w.person != step.actor]
    _seat_those_next(table, capacity(table) - 1)  # a full lobby would start without a word
    if old.game.keeps_tally:
        table.tally = old.tally | {s.holder.key: old.totals[n] for n, s in enumerate(old.seats)}


def note_rematch(step: Step, table: int, person: int) -> None:
    """Its watchers have gone on to that one."""
    step.table.rematch, step.table.rematch_by, step.table.watchers = table, person, []


def invite(step: Step, people: list[int]) -> None:
    step.table.invited += people
    step.table.inviter = step.actor
    step.table.removed = [person for person in step.table.removed if person not in people]


def uninvite(step: Step, person: int) -> None:
    table = step.table
    table.invited = [other for other in table.invited if other != person]
    table.declined = [other for other in table.declined if other != person]


def _check(step: Step) -> Refusal | None:
    refusal = check_arranger(step.table, step.actor, step.now)
    if refusal is None and step.actor is not None:
        # Or their own first change would end the idleness that let them make it.
        step.table.author = step.actor
    return refusal
