"""A chat that is about to be written to, and what it may be shown of tables and people."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bots.chat.screens.data import ChatReader, ScreenData
from bots.messengers.screen import Screen
from bots.messengers.traits import Traits
from bots.readers import Readers, facts_of, member_of
from bots.wording.reader import Member
from engine.table.model import Table
from storage import company, in_sight, people
from storage.chat import chats
from storage.chat.chats import Chat
from storage.file.database import Db
from storage.people import Person


@dataclass
class Recipient:
    db: Db
    readers: Readers
    chat: Chat
    person: Person | None  # None in a group
    reader: ChatReader
    can_upload: bool
    names: dict[int, str] = field(default_factory=dict)  # that have been looked up for it

    @property
    def traits(self) -> Traits:
        return self.reader.links.traits

    @property
    def morning(self) -> float | None:
        """When its quiet hours end; None outside them."""
        return self.readers.settings.quiet_until(self.person, self.reader.now)

    @property
    def takes_a_rare_picture(self) -> bool:
        """Even where one on every screen would cost too much, unless they want none."""
        is_unwanted = self.person is not None and self.person.pictures is False
        return self.readers.pictures and self.can_upload and not is_unwanted

    def data_for(self, table: Table) -> ScreenData:
        told = facts_of(self.db, table, self.people(table.named)).data_for(self.reader)
        data = ScreenData(**vars(told))
        uncalled = [seat.person for seat in table.seats if seat.person and not seat.can_be_called]
        if uncalled:
            looking = in_sight.at_table(self.db, table.id)
            data.unreached = chats.homes(self.db, uncalled).keys() - looking
        return data

    def member(self, person: int) -> Member:
        return member_of(self.people([person])[person], company.authority(self.db, person))

    def people(self, ids: Iterable[int]) -> dict[int, Person]:
        """Names for a message are looked up here, so that it is known whom it names."""
        found = people.get_all(self.db, ids)
        self.names |= {person.id: person.name for person in found.values()}
        return found

    def others_named_in(self, screen: Screen) -> list[int]:
        words = " ".join([screen.plain, *(key.label for row in screen.buttons for key in row)])
        return [
            person
            for person, name in self.names.items()
            if name and person != self.reader.person and (screen.scene or name in words)
        ]


def chat_reader(readers: Readers, messenger: str, person: Person | None) -> ChatReader:
    """With no person, a group."""
    links, pictures = readers.links[messenger], False
    if person and readers.pictures:
        pictures = links.traits.cheap_pictures if person.pictures is None else person.pictures
    everyone = list(readers.links.values())
    return ChatReader(
        **vars(readers.reader(person)), links=links, all_links=everyone, pictures=pictures
    )
