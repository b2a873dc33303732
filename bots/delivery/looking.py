"""Gathers from the database what one reader may see, and has it worded."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bots.house import House
from bots.screens import digest, notices, pages, personal, settings
from bots.screens.screen import Screen
from bots.screens.sight import Member, Reader, Sight
from bots.screens.table import table_screen
from bots.screens.traits import Traits
from engine.record import write_record
from engine.table.model import Phase, Table
from engine.table.view import moment_of, view_table
from storage import chats, company, people, tables
from storage.chats import Chat
from storage.database import Db
from storage.outbox import Notice, ScreenRow
from storage.people import Person

_HEADLINES = {
    "reminder": "reminder",
    "word": "word-news",
    "restored": "restored",
    "joined": "joined",
}


class News(NamedTuple):
    notice: Notice
    table: Table


@dataclass
class Looking:
    db: Db
    house: House
    chat: Chat
    person: Person | None  # None in a group
    reader: Reader

    @property
    def traits(self) -> Traits:
        return self.reader.door.traits

    @property
    def morning(self) -> float | None:
        """When the reader's quiet hours end; None outside them."""
        return self.house.quiet_until(self.person, self.reader.now)

    def sight(self, table: Table) -> Sight:
        me, lobby = self.reader.person, table.phase is Phase.LOBBY
        others = table.invited if lobby else [seat.former for seat in table.seats if seat.former]
        others = [*others, table.rematch_by] if table.rematch_by else others
        said = company.words(self.db, table.id) if table.results and not table.alone else []
        said = [word for word in said if word.sender in table.people]
        members = {
            person: self._member(person, authority=lobby) for person in (*table.people, *others)
        }
        return Sight(self.reader, view_table(table, me), members, said)

    def screen(self, table: Table, row: ScreenRow, news: Notice | None = None) -> Screen:
        sight = self.sight(table)
        if news and news.kind in _HEADLINES:
            name = sight.name_of(news.about) if news.kind == "joined" else ""
            sight.headline = self.reader.words(_HEADLINES[news.kind], name=name)
        # A call to move comes with the move's buttons, whatever menu was open.
        calls = news is not None and table.finished_at is None
        if row.menu_for == moment_of(table, self.reader.person) and not calls:
            sight.menu, sight.page = row.menu, row.page
        if table.phase is Phase.LOBBY and self.person and table.fill_at is None:
            mine = tables.of_person(self.db, self.person.id)
            alone = [t.id for t in mine if t.running and t.alone and t.game is table.game]
            sight.unfinished = alone[-1] if alone else None
        return table_screen(sight)

    def call(self, table: Table) -> Screen | None:
        """To those who are to be fetched from this group."""
        places = {person: chats.place_to_call(self.db, table, person) for person in table.people}
        here = [person for person, place in places.items() if place and place[0] == self.chat.id]
        return notices.call(self.sight(table), here, has_board=table.group == self.chat.id)

    def digest(self, news: Sequence[News]) -> Screen:
        return digest.digest(
            [
                digest.Item(
                    self._sight_for(notice, table), notice.kind, notice.about, notice.detail
                )
                for notice, table in news
            ]
        )

    def notice(self, notice: Notice, table: Table | None) -> Screen | None:
        """None if it has lapsed."""
        if table is not None:
            return self._about_table(notice, table)
        match notice.kind:
            case "remark":
                return pages.remark(self.reader.words, notice.detail)
            case "greeting":
                return pages.greeting(self.reader)
            case "help":
                return pages.help_page(self.reader)
            case "rules":
                return pages.rules(self.reader, notice.detail, notice.about)
            case "in-private":
                return pages.in_private(self.reader, notice.detail)
        return self._personal(notice, self.person) if self.person else None

    def _sight_for(self, notice: Notice, table: Table) -> Sight:
        sight = self.sight(table)
        if notice.kind == "summary" and self.person:
            view = table.game.view(tables.past_deal(self.db, table, notice.about), sight.table.seat)
            sight.table = sight.table._replace(deal=view, seen=int(notice.detail))
        elif notice.kind == "invitation":
            sight.members = {**sight.members, notice.about: self._member(notice.about)}
        return sight

    def _about_table(self, notice: Notice, table: Table) -> Screen | None:
        sight = self._sight_for(notice, table)
        match notice.kind:
            case "summary":
                return notices.deal_summary(sight, notice.about)
            case "timeout" | "away":
                return notices.move_made_for_you(sight, notice.detail, notice.kind == "away")
            case "invitation":
                return notices.invitation(sight, notice.about)
            case "record":
                record = write_record(tables.record(self.db, table))
                if notice.about:
                    return personal.record_part(sight, record, notice.about)
                return personal.record_file(sight, record)
        return None

    def _personal(self, notice: Notice, person: Person) -> Screen | None:
        db, reader = self.db, self.reader
        match notice.kind:
            case "find":
                return pages.find(reader)
            case "tables":
                return self._tables(person, notice)
            case "profile":
                games, partners = company.history(db, person.id), company.partners(db, person.id)
                member = self._member(person.id, authority=True)
                return personal.profile(
                    reader, member, person.has_profile, len(games), len(partners)
                )
            case "partners":
                return self._partners(person, notice.about)
            case "history":
                ids, more = personal.one_page(
                    reader, "history", company.history(db, person.id), notice.about
                )
                return personal.history(reader, self._sights(tables.readable(db, ids)), more)
            case "settings":
                return settings.settings_page(reader, self._preferences(person))
            case "zone":
                return settings.zone_page(reader, notice.about, notice.detail == "settings")
            case "forget":
                return personal.forget(reader)
        return None

    def _tables(self, person: Person, notice: Notice) -> Screen:
        which = notice.detail == "which"
        mine = [t for t in tables.of_person(self.db, person.id) if t.running or not which]
        mine.sort(key=lambda t: (t.seat_of(person.id) not in t.awaited, not t.running, -t.id))
        ids = [table.id for table in mine] + (
            [] if which else tables.afterwords(self.db, person.id)
        )
        shown, more = personal.one_page(self.reader, "tables", ids, notice.about)
        heading = "which-table" if which else "tables-heading"
        sights = self._sights(tables.readable(self.db, shown))
        return personal.tables(self.reader, sights, more, heading)

    def _partners(self, person: Person, page: int) -> Screen:
        partners = company.partners(self.db, person.id)
        shown, more = personal.one_page(self.reader, "partners", partners, page)
        muted = company.muted_by(self.db, person.id)
        rows = [
            personal.PartnerRow(p.person, self._member(p.person, True), p.games, p.person in muted)
            for p in shown
        ]
        return personal.partners(self.reader, rows, more)

    def _preferences(self, person: Person) -> settings.Preferences:
        quiet = self.house.quiet(person)
        return settings.Preferences(
            self.house.zone_name(person),
            (quiet.start, quiet.end) if quiet else None,
            person.forced_moves,
            self.reader.pictures if self.house.config.club.pictures else None,
        )

    def _sights(self, shown: Sequence[Table]) -> list[Sight]:
        return [self.sight(table) for table in shown]

    def _member(self, person_id: int, authority: bool = False) -> Member:
        mine = self.person if self.person and self.person.id == person_id else None
        person = mine or people.get(self.db, person_id)
        return Member(
            person.name,
            company.authority(self.db, person_id) if authority else 0,
            person.account if person.messenger == self.chat.messenger else None,
        )
