"""Opening tables and sitting down at them: by command, code, search, invitation or rematch."""

from bots.host import codes, talk
from bots.host.desk import Refused
from bots.host.visit import Visit
from engine.games import GAMES
from engine.table import lobby, seats
from engine.table.decide import look_again
from engine.table.model import Pace, Phase, Table
from engine.table.step import Fresh, Urgency
from storage import chats, company, outbox, people, tables
from storage.outbox import Notice
from storage.people import Person

# As many as `table-names` lists.
TABLE_NAMES = 24


def open_lobby(visit: Visit, game: str, pace: Pace | None) -> Table:
    """A new lobby here, or the one for this game that the person already has open."""
    desk, group = visit.desk, visit.chat if visit.place.is_group else None
    for table in tables.of_person(desk.db, visit.me):
        mine = table.author == visit.me and table.fill_at is None and not table.strangers
        if mine and table.phase is Phase.LOBBY and (table.game_name, table.group) == (game, group):
            table = desk.act(table, visit.me, lobby.set_pace, pace or table.pace)
            visit.bring_here(table, Fresh.YES)
            return table
    chat = chats.get(desk.db, visit.chat)
    usual = Pace(chat.last_pace) if chat and group else Pace.LIVE
    return _sit_as_author(visit, _draft(visit, game, pace or usual, group, visit.place.thread))


def press_game(visit: Visit, game: str) -> None:
    """Several people pressing one game's button in a group want to play together."""
    lobbies = [table for table in _lobbies_here(visit) if table.game_name == game]
    if lobbies and visit.me not in lobbies[-1].people:
        join(visit, lobbies[-1])
    elif not lobbies:
        visit.is_repeat(open_lobby(visit, game, None).id)
    elif visit.is_repeat(lobbies[-1].id):
        visit.pop_up = "refused-already-seated"
        visit.lead_to_private(lobbies[-1])
    else:
        visit.show_here(lobbies[-1], Fresh.YES)


def join(visit: Visit, table: Table) -> None:
    if visit.me not in table.people:
        _check_room(visit)
        _check_not_back_unnamed(visit, table)
        if visit.place.is_group and table.group != visit.chat:
            chats.set_whereabouts(visit.desk.db, table.id, visit.me, visit.chat, visit.place.thread)
        elif not visit.place.is_group:
            outbox.open_screen(visit.desk.db, table.id, visit.chat, visit.place.thread)
        table = visit.desk.act(table, visit.me, seats.join)
        if visit.can_pop_up:
            visit.remark("seated")
    elif visit.place.is_group and visit.person.reachable:
        raise Refused("already-seated")
    _lead_to(visit, table)


def join_by_code(visit: Visit, text: str) -> None:
    desk, code = visit.desk, codes.read_code(text)
    if not text:
        # Tapping "/join CODE" in a message sends the command alone.
        if len(lobbies := _lobbies_here(visit)) != 1:
            raise Refused("no-code")
        join(visit, lobbies[0])
        return
    wrong_codes, now = visit.allowances.wrong_codes, desk.house.clock.steady()
    if not wrong_codes.has(visit.person.account, now):
        raise Refused("too-many-codes")
    if (table := tables.by_code(desk.db, code) if code else None) is None:
        wrong_codes.spend(visit.person.account, now)
        raise Refused("unknown-code")
    join(visit, desk.table(table))


def press_join(visit: Visit, table: Table) -> None:
    """Table ids are easy to guess, so this Join works only where the club offered it."""
    if not visit.belongs_here(table) and visit.me not in table.invited:
        raise Refused
    join(visit, table)


def find(visit: Visit, game: str, pace: Pace) -> None:
    desk = visit.desk
    if waiting := tables.seeking(desk.db, game, pace):
        join(visit, next((table for table in waiting if visit.me in table.people), waiting[0]))
        return
    table = _draft(visit, game, pace, None, None)
    table.strangers, table.fill_at = True, desk.now + desk.house.timing.search(pace)
    _sit_as_author(visit, table)


def play_again(visit: Visit, old: Table) -> None:
    """One new lobby for the table, which each joins for themselves."""
    desk = visit.desk
    if visit.me not in old.people and not visit.belongs_here(old):
        raise Refused("not-seated")
    if old.finished_at is None:
        raise Refused
    if old.phase is Phase.CLOSED:
        press_game(visit, old.game_name)
        return
    table = tables.load(desk.db, old.rematch) if old.rematch else None
    if table and (table.phase is Phase.LOBBY or table.running):
        join(visit, table)
        return
    if table and table.phase is Phase.AFTERWORD and visit.me in table.people:
        play_again(visit, table)
        return
    table = _draft(visit, old.game_name, old.pace, old.group, old.thread)
    lobby.follow_on(table, old)
    partners = [
        p for p in people.get_all(desk.db, old.people).values() if p.chat and p.id != visit.me
    ]
    table.invited = [person.id for person in partners]
    desk.act(old, None, lobby.note_rematch, table.id, visit.me)
    table = _sit_as_author(visit, table)
    if old.alone and old.group is None:
        desk.act(table, visit.me, lobby.start)
    for person in partners:
        if _is_willing(visit, person) and not talk.is_looking(desk, old, person):
            _send_invitation(visit, table, person)


def invite(visit: Visit, wanted: list[int]) -> None:
    """To a lobby for the game and pace that they last played together."""
    desk = visit.desk
    partners = {partner.person: partner for partner in company.partners(desk.db, visit.me)}
    willing = [
        person
        for person in people.get_all(desk.db, set(wanted) & set(partners)).values()
        if _is_willing(visit, person)
    ]
    if not willing:
        raise Refused("cannot-invite")
    mine = [
        table
        for table in tables.of_person(desk.db, visit.me)
        if table.phase is Phase.LOBBY and table.author == visit.me
        if table.group is None and not table.strangers
    ]
    last = desk.table(partners[willing[0].id].last_table)
    table = mine[-1] if mine else open_lobby(visit, last.game_name, last.pace)
    willing = [person for person in willing if person.id not in table.invited + table.people]
    if not willing:
        raise Refused("already-invited")
    desk.act(table, visit.me, lobby.invite, [person.id for person in willing])
    for person in willing:
        _send_invitation(visit, table, person)
    visit.show_here(table, Fresh.IF_BURIED)
    visit.remark("invitation-sent")


def _is_willing(visit: Visit, person: Person) -> bool:
    return person.reachable and visit.me not in company.muted_by(visit.desk.db, person.id)


def _send_invitation(visit: Visit, table: Table, person: Person) -> None:
    visit.desk.notify(Notice(person.chat or 0, "invitation", table.id, visit.me, unasked=True))


def _lobbies_here(visit: Visit) -> list[Table]:
    here = tables.of_group(visit.desk.db, visit.chat)
    return [t for t in here if t.phase is Phase.LOBBY and t.thread == visit.place.thread]


def _draft(visit: Visit, game: str, pace: Pace, group: int | None, thread: int | None) -> Table:
    desk, config = visit.desk, visit.desk.house.config
    neighbours = tables.of_group(desk.db, group) if group else []
    if len(neighbours) >= config.limits.tables_per_group:
        raise Refused("group-has-too-many-tables")
    neighbours += _check_room(visit)
    while tables.by_code(desk.db, code := codes.new_code()):
        pass
    table_id = tables.reserve(desk.db, code)
    names = [(table_id + n) % TABLE_NAMES for n in range(TABLE_NAMES)]
    name = min(names, key=[table.name for table in neighbours].count)
    table = lobby.open_table(
        table_id, code, name, GAMES[game], pace, config.club.level, visit.me, desk.now
    )
    table.group, table.thread = group, thread if group else None
    return table


def _sit_as_author(visit: Visit, table: Table) -> Table:
    table = visit.desk.act(table, visit.me, look_again, is_new=True)
    if table.group:
        urgency = Urgency.MOVER if table.group == visit.chat else Urgency.BOARD
        visit.desk.show(table.id, table.group, urgency, thread=table.thread)
    _lead_to(visit, table)
    return table


def _lead_to(visit: Visit, table: Table) -> None:
    """Show someone who has just sat down their table, wherever that can be done."""
    desk, person = visit.desk, visit.person
    if not visit.place.is_group:
        visit.bring_here(table)
    visit.lead_to_private(table)
    if table.group != visit.chat and visit.place.is_group:
        # They joined by a code in some other group, where the table has no board.
        if person.reachable and person.chat:
            desk.show(table.id, person.chat, Urgency.MOVER, Fresh.IF_BURIED)
        visit.open_page("in-private", detail=table.code)


def _check_room(visit: Visit) -> list[Table]:
    mine = tables.of_person(visit.desk.db, visit.me)
    if len(mine) >= visit.desk.house.config.limits.tables_per_person:
        raise Refused("too-many-tables")
    return mine


def _check_not_back_unnamed(visit: Visit, table: Table) -> None:
    """Whoever left this deal and was forgotten is a newcomer now, and may be this one."""
    earlier = people.get_all(visit.desk.db, [p for p in table.leavers if p < visit.me])
    if table.phase is Phase.PLAYING and any(p.account is None for p in earlier.values()):
        raise Refused("after-this-deal")
