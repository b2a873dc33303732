"""How each chat or browser is written to, and what it may be told of a table or a circle."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from bots.games.stories import STORIES
from bots.host import looking_back
from bots.host.settings import Settings
from bots.messengers.traits import BotLinks
from bots.runtime.clock import Clock
from bots.wording.circle.data import CircleData
from bots.wording.reader import FORGOTTEN, Member, Reader
from bots.wording.table.data import TableData
from bots.wording.table.review import DealReview
from bots.wording.translator import LANGUAGES, Translator, translator_for
from engine.circle.model import Circle
from engine.circle.view import view_circle
from engine.company.portraits import portrait_of
from engine.company.talk import Spoken, heard_by
from engine.company.words import Word
from engine.games import GAMES
from engine.table.model import Phase, Table
from engine.table.view import view_for_each
from storage import accounts, company, people, reviews, shared_deals, tables, talk
from storage.file.database import Db
from storage.people import Person


@dataclass
class Readers:
    settings: Settings
    clock: Clock
    language: str
    pictures: bool
    page: str  # its address; empty with the page off
    has_apps: bool  # a messenger would agree to show it
    links: dict[str, BotLinks] = field(default_factory=dict)  # of each messenger

    def translator(self, person: Person | None, app_language: str | None = None) -> Translator:
        choices = (person.language, person.app_language) if person else (app_language,)
        return translator_for(next((c for c in choices if c in LANGUAGES), self.language))

    def reader(self, person: Person | None, tr: Translator | None = None) -> Reader:
        """With no person, a group or a stranger."""
        return Reader(
            tr=tr or self.translator(person),
            zone=self.settings.zone(person),
            now=self.clock.now(),
            timing=self.settings.timing,
            person=person.id if person else None,
            learned=person.learned if person else frozenset(),
            page=self.page,
        )


def member_of(person: Person, authority: int = 0) -> Member:
    """All that others may see of them."""
    if person.forgotten:
        return FORGOTTEN
    return Member(person.name, authority, portrait_of(person.id, person.portrait))


def review_for(db: Db, table: Table, deal: int, person: int) -> DealReview:
    """Raises Refused unless the deal is over and the reader sat in it."""
    own = looking_back.own_deal(db, table, deal, person)
    beside = [n for n in (deal - 1, deal + 1) if looking_back.sat_in(db, table, n, person)]
    is_secret = bool(shared_deals.circles_handed(db, table.id, deal))
    may_show = table.group is not None and not (is_secret or reviews.was_shown(db, table.id, deal))
    return DealReview(own, beside, may_show)


class TableFacts(NamedTuple):
    """A table with its people and their talk: all that is read in order to tell of it."""

    table: Table
    people: Mapping[int, Person]  # at least everyone whom it names
    members: Mapping[int, Member]
    spoken: Sequence[Spoken] = ()
    words: Sequence[Word] = ()
    mutes: Collection[tuple[int, int]] = ()
    with_messengers: Set[int] = frozenset()

    def data_for_each(self, readers: Sequence[Reader]) -> list[TableData]:
        table, story, each = self.table, STORIES[self.table.game_name], []
        views = view_for_each(table, (reader.person for reader in readers), readers[0].now)
        for reader, view in zip(readers, views, strict=True):
            each.append(data := TableData(reader, view, self.members, story=story))
            data.with_messengers = self.with_messengers
            if self.spoken or self.words or self.mutes:
                data.muted = {muted for person, muted in self.mutes if person == reader.person}
                data.talk = heard_by(table, reader.person, self.spoken, data.muted)
                data.said = [word for word in self.words if word.sender not in data.muted]
        return each

    def data_for(self, reader: Reader) -> TableData:
        return self.data_for_each([reader])[0]


def facts_of(db: Db, table: Table, named: Mapping[int, Person] | None = None) -> TableFacts:
    named, lobby = named or people.get_all(db, table.named), table.phase is Phase.LOBBY
    members = {
        person: member_of(named[person], company.authority(db, person) if lobby else 0)
        for person in table.named
    }
    if not table.speakers and (lobby or len(table.company) == 1):
        return TableFacts(table, named, members)
    words = company.words(db, table.id) if table.finished_at else []
    spoken, mutes = talk.at_table(db, table.id), talk.mutes_of(db, table.company)
    uncalled = [table.seats[n].person for n in table.nudges if not table.seats[n].can_be_called]
    with_messengers = {p for p in uncalled if p and accounts.first_messenger(db, p)}
    return TableFacts(table, named, members, spoken, words, mutes, with_messengers)


def circle_for(db: Db, circle: Circle, reader: Reader) -> CircleData:
    """The reader is a member, or with no person one of its groups."""
    assert reader.person is None or circle.membership(reader.person)
    own, came = tables.of_circle(db, circle.id), circle.gathering.came if circle.gathering else ()
    named = people.get_all(db, circle.named)
    in_order = dict.fromkeys([*circle.people, *sorted(named)])
    heard: list[Spoken] = []
    if reader.person is not None and reader.person in came:
        muted = talk.muted_by(db, reader.person)
        heard = [each for each in talk.at_gathering(db, circle.id) if each.sender not in muted]
    return CircleData(
        reader,
        view_circle(circle, reader.person, own, GAMES),
        {person: member_of(named[person]) for person in in_order},
        [facts_of(db, table).data_for(reader) for table in own],
        heard,
    )
