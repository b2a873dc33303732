"""A chat that is about to be written to, and what it may be shown of tables and people."""

from dataclasses import dataclass

from bots.readers import Readers, data_for_each
from bots.screens.data import Member, Reader, ScreenData
from bots.screens.traits import Traits
from engine.table.model import Table
from storage import chats, company, people, watchers
from storage.chats import Chat
from storage.database import Db
from storage.people import Person


@dataclass
class Recipient:
    db: Db
    readers: Readers
    chat: Chat
    person: Person | None  # None in a group
    reader: Reader
    can_upload: bool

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
        (data,) = data_for_each(self.db, table, [self.reader], people.get_all(self.db, table.named))
        uncalled = [seat.person for seat in table.seats if seat.person and not seat.can_be_called]
        if uncalled:
            watching = watchers.at_table(self.db, table.id)
            data.closed_chats = chats.homes(self.db, uncalled).keys() - watching
        return data

    def member(self, person: int) -> Member:
        return Member(people.get(self.db, person).name, company.authority(self.db, person))
