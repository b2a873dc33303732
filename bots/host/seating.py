"""Opening tables and sitting down at them: by code, search, invitation or rematch."""

from collections.abc import Collection, Mapping, Sequence

from bots.host import invites, membership
from bots.host.clients import Invited
from bots.host.requests import Caller, HostRule, Outcome, Refused, Seating
from bots.host.transaction import Transaction
from engine.circle.model import Circle
from engine.circle.refusals import CircleRule
from engine.game import AnyGame, Move, Rule
from engine.games import GAMES
from engine.holidays import HolidayRule
from engine.options import Options, house_rules, is_house_rule
from engine.table import lobby, offers, seats, set_deals, watching
from engine.table.decide import look_again
from engine.table.model import Pace, Phase, Purpose, SetDeal, Table
from engine.table.offers import Offer
from engine.table.refusals import TableRule
from engine.table.set_deals import Setup
from engine.table.step import Step
from storage import accounts, bans, circles, company, entrance, people, sessions, tables
from storage.file.database import Db

# As many as each language lists.
TABLE_NAMES = 24
LARGEST_OPTION = 1000  # points or deals; a record may have more


def open_table(
    tx: Transaction,
    caller: Caller,
    game: str,
    pace: Pace | None,
    afresh: bool = False,
    circle_id: int | None = None,
) -> Outcome:
    me, group = caller.person, caller.group.id if caller.group else None
    circle_id = membership.of_group(tx, group) if group else circle_id
    membership.come_to_table(tx, caller, circle_id)
    circle = circles.load(tx.db, circle_id)
    if circle_id and not group and not (circle and circle.membership(me)):
        raise Refused(CircleRule.NOT_A_MEMBER)
    for table in [] if afresh else _own_lobbies(tx, me):
        if (table.game_name, table.group, table.circle) == (game, group, circle_id):
            step = tx.act(table, me, lobby.set_pace, pace or table.pace)
            return Outcome(step.table, Seating.HAD_A_SEAT)
    usual = caller.group.usual_pace if caller.group else Pace.LIVE
    table = _new_lobby(tx, me, game, pace or usual, group, circle)
    return Outcome(tx.act(table, me, look_again).table, Seating.OPENED)


def take_lesson(tx: Transaction, me: int, game: str) -> Outcome:
    """One that they have open goes on."""
    if game not in GAMES or (lesson := GAMES[game].lesson) is None:
        raise Refused(HostRule.NO_GAME)
    for table in tables.of_person(tx.db, me):
        if table.lesson is lesson:
            return Outcome(table, Seating.HAD_A_SEAT)
    setup = Setup(lesson.options, lesson.players, 0, lesson.deck)
    return open_set_deal(tx, me, game, SetDeal(Purpose.LESSON), setup)


def open_set_deal(
    tx: Transaction,
    me: int,
    game: str,
    set_deal: SetDeal,
    setup: Setup,
    made: Sequence[Move] = (),
) -> Outcome:
    table = _new_lobby(tx, me, game, Pace.LIVE, None, None)
    return Outcome(tx.act(table, me, set_deals.begin, set_deal, setup, made).table, Seating.OPENED)


def checked_options(game: AnyGame, given: Mapping[str, object]) -> Options:
    try:
        options = game.options(given)
    except ValueError as error:
        raise Refused(HostRule.BAD_OPTIONS, str(error)) from None
    for name, value in options.items():
        if isinstance(value, int) and value > LARGEST_OPTION:
            raise Refused(HostRule.BAD_OPTIONS, f"option {name} must be {LARGEST_OPTION} or less")
    return options


def set_options(tx: Transaction, me: int, table: Table, given: Mapping[str, object]) -> Step:
    """They take the place of all that it has, unless they are house rules alone."""
    options = checked_options(table.game, given)
    are_house_rules = given and all(is_house_rule(table.game.declared, name) for name in given)
    action = lobby.set_house_rules if are_house_rules else lobby.set_options
    return tx.act(table, me, action, options)


def _is_bare(table: Table) -> bool:
    """Nobody has joined the lobby, and its house rules are those that it began with."""
    declared = table.game.declared
    is_as_usual = house_rules(declared, table.options) == house_rules(declared, table.usual_options)
    return len(table.people) == 1 and is_as_usual


def join_by_code(tx: Transaction, caller: Caller, text: str) -> Outcome:
    return _join(tx, caller, invites.table_now_at(tx, caller, text))


def why_not_now(db: Db, table: Table, person: int) -> Rule | None:
    """Of a newcomer in mid-deal, who may have seen another hand of it under another name."""
    if table.phase is not Phase.PLAYING or person in table.have_sat or table.free_seat is None:
        return None
    if any(handover.former.person == person for handover in table.handovers):
        return None  # they had a seat, and were replaced before they had seen its cards
    if not accounts.first_messenger(db, person):
        return HostRule.GUESTS_BETWEEN_DEALS
    if table.admits_nobody:
        return HostRule.AFTER_THIS_DEAL
    earlier = people.get_all(db, [leaver for leaver in table.leavers if leaver < person])
    return HostRule.AFTER_THIS_DEAL if any(p.forgotten for p in earlier.values()) else None


def join_as_offered(tx: Transaction, caller: Caller, table: Table) -> Outcome:
    _check_offered(tx, caller, table)
    return _join(tx, caller, table)


def watch_as_offered(tx: Transaction, caller: Caller, table: Table, is_next: bool) -> Outcome:
    _check_offered(tx, caller, table)
    return watch(tx, caller, invites.follow_link(tx.db, table, caller.person), is_next)


def watch(tx: Transaction, caller: Caller, table: Table, is_next: bool) -> Outcome:
    """Whoever is next sits down at once, if they may."""
    me = caller.person
    if me in table.people:
        return Outcome(table, Seating.HAD_A_SEAT)
    if is_next:
        check_room(tx, me)
        if not (offers.check(table, me, Offer.JOIN, tx.now) or why_not_now(tx.db, table, me)):
            return _join(tx, caller, table)
    membership.come_to_table(tx, caller, table.circle)
    if not table.watcher(me):
        if len(tables.watched_by(tx.db, me)) >= tx.settings.tables_per_person:
            raise Refused(HostRule.TOO_MANY_TABLES)
        entrance.set_outsider(tx.db, me, False)
        table = tx.act(table, me, watching.watch).table
    if is_next:
        table = tx.act(table, me, watching.set_next, True).table
    return Outcome(table, Seating.WATCHING)


def find(tx: Transaction, caller: Caller, game: str, pace: Pace) -> Outcome:
    me = caller.person
    if pace is Pace.DAYS and tx.is_on_holiday(me):
        raise Refused(HolidayRule.NO_STRANGERS)  # a club player would take the seat at once
    if waiting := tables.seeking(tx.db, game, pace):
        return _join(tx, caller, next((t for t in waiting if me in t.people), waiting[0]))
    table = _new_lobby(tx, me, game, pace, None, None)
    return Outcome(tx.act(table, me, lobby.seek_company).table, Seating.OPENED)


def play_again(tx: Transaction, caller: Caller, old: Table) -> Outcome:
    """One new lobby for the table, which each joins for themselves."""
    me = caller.person
    if not _knows_of(tx, caller, old):
        raise Refused(TableRule.NOT_SEATED)
    if me in old.removed:
        raise Refused(TableRule.REMOVED)
    if old.finished_at is None:
        raise Refused(TableRule.STALE)
    membership.come_to_table(tx, caller, old.circle)
    circle = circles.load(tx.db, old.circle)
    if old.phase is Phase.CLOSED:
        own = circle.id if circle and circle.membership(me) else None
        opened = open_table(tx, caller, old.game_name, None, circle_id=own)
        # A lobby of theirs that was open already keeps what was chosen in it, or joined for.
        if (table := opened.table) and (opened.seating is Seating.OPENED or _is_bare(table)):
            step = tx.act(table, me, lobby.set_house_rules, old.options)
            return Outcome(step.table, opened.seating)
        return opened
    table = tables.load(tx.db, old.rematch) if old.rematch else None
    if table and (table.phase is Phase.LOBBY or table.running):
        return _join(tx, caller, table)
    if table and table.phase is Phase.AFTERWORD and me in table.people:
        return play_again(tx, caller, table)
    sitting = people.get_all(tx.db, old.people).values()
    partners = [p.id for p in sitting if not (p.forgotten or p.id == me or bans.has(tx.db, p.id))]
    partners = [person for person in partners if not (circle and person in circle.removed)]
    if circle and not old.group and not set(circle.people) & {me, *partners}:
        circle = None  # or those who have left it would write in its chronicle for ever
    table = _new_lobby(tx, me, old.game_name, old.pace, old.group, circle)
    tx.act(old, None, lobby.note_rematch, table.id, me)
    table = tx.act(
        table, me, lobby.follow_on, old, partners, follows=old, newcomers=old.company
    ).table
    if old.alone and old.group is None:
        table = tx.act(table, me, lobby.start).table
    tx.announce(Invited(table, _willing(tx, me, partners), old))
    return Outcome(table, Seating.OPENED)


def invite(tx: Transaction, caller: Caller, wanted: Collection[int]) -> Outcome:
    """To a lobby for the game, pace and length that they last played together."""
    me = caller.person
    partners = {partner.person: partner for partner in company.partners(tx.db, me)}
    if not (willing := _willing(tx, me, sorted(set(wanted) & set(partners)))):
        raise Refused(HostRule.CANNOT_INVITE)
    last = tx.table(max((partners[p] for p in willing), key=lambda p: p.last_at).last_table)
    alike = [
        table
        for table in _own_lobbies(tx, me)
        if (table.game_name, table.pace, table.options) == (last.game_name, last.pace, last.options)
        and table.group is None
        and table.circle is None
    ]
    if alike:
        table = alike[-1]
    else:
        table = _new_lobby(tx, me, last.game_name, last.pace, None, None)
        table = tx.act(table, me, lobby.arrange_like, last).table
    if not (new := [person for person in willing if person not in table.invited + table.people]):
        raise Refused(HostRule.ALREADY_INVITED)
    table = tx.act(table, me, lobby.invite, new).table
    tx.announce(Invited(table, new, None))
    return Outcome(table, Seating.HAD_A_SEAT if alike else Seating.OPENED)


def _knows_of(tx: Transaction, caller: Caller, table: Table) -> bool:
    if caller.person in table.people or (caller.group and caller.group.id == table.group):
        return True
    is_member = table.circle in circles.of_person(tx.db, caller.person)
    return is_member or membership.is_in_its_group(tx, caller, table.circle)


def _check_offered(tx: Transaction, caller: Caller, table: Table) -> None:
    """Table ids are easy to guess, so one works only where the club offered it."""
    is_asked = caller.person in table.invited or table.watcher(caller.person)
    if not (is_asked or _knows_of(tx, caller, table)):
        raise Refused(TableRule.STALE)


def _own_lobbies(tx: Transaction, person: int) -> list[Table]:
    return [
        table
        for table in tables.of_person(tx.db, person)
        if table.phase is Phase.LOBBY and table.author == person and not table.strangers
    ]


def _join(tx: Transaction, caller: Caller, table: Table) -> Outcome:
    """Where play never pauses for them to come in, they wait as a watcher who is next."""
    if (me := caller.person) in table.people:
        return Outcome(table, Seating.HAD_A_SEAT)
    check_room(tx, me)
    rule = why_not_now(tx.db, table, me)
    is_between_rounds = table.phase is Phase.AFTERWORD and table.game.keeps_tally
    if (is_between_rounds or (rule and table.pace is Pace.DAYS)) and not table.strangers:
        return watch(tx, caller, table, is_next=True)
    if rule:
        raise Refused(rule)
    membership.come_to_table(tx, caller, table.circle)
    entrance.set_outsider(tx.db, me, False)
    return Outcome(tx.act(table, me, seats.join).table, Seating.JOINED)


def _willing(tx: Transaction, inviter: int, wanted: Collection[int]) -> list[int]:
    return [
        person
        for person in wanted
        if (tx.can_be_called(person) or sessions.of_person(tx.db, person, tx.now))
        and not bans.has(tx.db, person)
        and inviter not in company.muted_by(tx.db, person)
    ]


def _new_lobby(
    tx: Transaction, author: int, game: str, pace: Pace, group: int | None, circle: Circle | None
) -> Table:
    if game not in GAMES:
        raise Refused(HostRule.NO_GAME)
    if circle and len(tables.of_circle(tx.db, circle.id)) >= tx.settings.tables_per_group:
        raise Refused(HostRule.GROUP_HAS_TOO_MANY_TABLES)
    check_room(tx, author)
    return new_table(tx, author, game, pace, group, circle)


def new_table(
    tx: Transaction, author: int, game: str, pace: Pace, group: int | None, circle: Circle | None
) -> Table:
    """It is stored with its first step."""
    neighbours = tables.of_person(tx.db, author)
    neighbours += tables.of_circle(tx.db, circle.id) if circle else []
    table_id = tables.reserve(tx.db, code := invites.unused_code(tx))
    names = [(table_id + n) % TABLE_NAMES for n in range(TABLE_NAMES)]
    name = min(names, key=[table.name for table in neighbours].count)
    table = lobby.new_table(
        table_id, code, name, GAMES[game], pace, tx.settings.level, author, tx.now, group
    )
    table.circle = circle.id if circle else None
    if circle and (usual := circle.options_for(game)):
        table.usual_options = dict(usual)
        table.options = dict(lobby.preselected(table.game, pace, usual))
    return table


def check_room(tx: Transaction, person: int) -> None:
    if len(tables.of_person(tx.db, person)) >= tx.settings.tables_per_person:
        raise Refused(HostRule.TOO_MANY_TABLES)
