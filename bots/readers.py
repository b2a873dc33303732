"""How each chat or browser is written to, and what it may be told of a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bots.chat.screens.data import Member, Reader, ScreenData
from bots.chat.screens.table.review import Review
from bots.host import looking_back
from bots.host.settings import Settings
from bots.messengers.traits import BotLinks, Traits
from bots.runtime.clock import Clock
from bots.wording.translator import LANGUAGES, Translator, translator_for
from engine.company.talk import heard_by
from engine.table.model import Phase, Table
from engine.table.view import view_for_each
from storage import company, reviews, talk
from storage.file.database import Db
from storage.people import Person

PAGE = "page"
# The page is among the ways to the club, so that every invite has its link.
_PAGE_TRAITS = Traits(
    title="🌐",
    max_buttons=0,
    max_in_row=0,
    max_caption=0,
    start_button=False,
    silent_messages=True,
    cheap_pictures=False,
    pictures_stay=False,
    shared_group_ids=False,
    private_link="{bot}t/{payload}",
    add_link="{bot}",
    group_command="",
)


@dataclass
class Readers:
    settings: Settings
    clock: Clock
    language: str
    pictures: bool
    page: str  # its address; empty with the page off
    has_apps: bool  # a messenger would agree to show it
    links: dict[str, BotLinks] = field(default_factory=dict)  # of each messenger, and the page

    def __post_init__(self) -> None:
        if self.page:
            self.links[PAGE] = BotLinks(_PAGE_TRAITS, self.page)

    def translator(self, person: Person | None, app_language: str | None = None) -> Translator:
        choices = (person.language, person.app_language) if person else (app_language,)
        return translator_for(next((c for c in choices if c in LANGUAGES), self.language))

    def reader(self, client: str, person: Person | None) -> Reader:
        """With no person, a group."""
        links, pictures = self.links[client], False
        if person and self.pictures:
            pictures = links.traits.cheap_pictures if person.pictures is None else person.pictures
        return Reader(
            self.translator(person),
            links,
            list(self.links.values()),
            self.settings.zone(person),
            self.clock.now(),
            self.settings.timing,
            person.id if person else None,
            person.learned if person else frozenset(),
            pictures,
            self.page,
        )


def review_for(db: Db, table: Table, deal: int, data: ScreenData) -> Review:
    """Raises Refused unless the deal is over and the reader sat in it."""
    person = data.reader.person
    assert person is not None
    own = looking_back.own_deal(db, table, deal, person)
    beside = [n for n in (deal - 1, deal + 1) if looking_back.sat_in(db, table, n, person)]
    may_show = table.group is not None and not reviews.was_shown(db, table.id, deal)
    return Review(data, own, beside, may_show)


def data_for_each(
    db: Db, table: Table, readers: Sequence[Reader], named: Mapping[int, Person]
) -> list[ScreenData]:
    """`named` has at least everyone whom the table names."""
    lobby = table.phase is Phase.LOBBY
    members = {
        person: Member(named[person].name, company.authority(db, person) if lobby else 0)
        for person in table.named
    }
    views = view_for_each(table, (reader.person for reader in readers))
    each = [ScreenData(*pair, members) for pair in zip(readers, views, strict=True)]
    if not lobby and not table.alone:
        spoken = talk.at_table(db, table.id)
        words = company.words(db, table.id) if table.finished_at else []
        mutes = talk.mutes_of(db, table.people)
        for data in each:
            data.muted = {muted for person, muted in mutes if person == data.reader.person}
            data.talk = heard_by(table, data.reader.person, spoken, data.muted)
            data.said = [word for word in words if word.sender not in data.muted]
    return each
