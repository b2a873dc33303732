"""A chat that is about to be written to, and what it may be shown of tables and people."""

from dataclasses import dataclass

from bots.chat.readers import Readers
from bots.screens.data import Member, Reader, ScreenData
from bots.screens.traits import Traits
from engine.company.talk import heard_by
from engine.table.model import Phase, Table
from engine.table.view import view_table
from storage import company, people, talk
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

    @property
    def traits(self) -> Traits:
        return self.reader.links.traits

    @property
    def morning(self) -> float | None:
        """When its quiet hours end; None outside them."""
        return self.readers.settings.quiet_until(self.person, self.reader.now)

    def data_for(self, table: Table) -> ScreenData:
        lobby = table.phase is Phase.LOBBY
        members = {person: self.member(person, authority=lobby) for person in table.named}
        data = ScreenData(self.reader, view_table(table, self.reader.person), members)
        if not lobby and not table.alone:
            data.muted = talk.muted_by(self.db, self.person.id) if self.person else frozenset()
            spoken = talk.at_table(self.db, table.id)
            data.talk = heard_by(table, self.reader.person, spoken, data.muted)
            words = company.words(self.db, table.id) if table.finished_at else []
            data.said = [word for word in words if word.sender not in data.muted]
        return data

    def member(self, person_id: int, authority: bool = False) -> Member:
        mine = self.person if self.person and self.person.id == person_id else None
        person = mine or people.get(self.db, person_id)
        return Member(person.name, company.authority(self.db, person_id) if authority else 0)
