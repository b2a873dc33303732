"""One person's press or message, and the ways to answer it."""

from dataclasses import dataclass
from typing import NamedTuple

from bots.host.desk import Desk, Refused
from bots.messenger import Place
from bots.pacing import Allowance
from engine.table.attention import holds_answer
from engine.table.model import Table
from engine.table.step import Fresh, Urgency
from engine.table.view import moment_of
from storage import outbox, people
from storage.outbox import Notice
from storage.people import Person


class Allowances(NamedTuple):
    """Kept in memory, and by account, so that being forgotten resets none."""

    wrong_codes: Allowance
    repeats: Allowance


@dataclass
class Visit:
    desk: Desk
    messenger: str
    person: Person
    chat: int
    place: Place
    allowances: Allowances
    message: str | None = None  # the one that holds the pressed button
    can_pop_up: bool = False
    # How it ends.
    pop_up: str = ""
    link: str = ""
    forgotten: bool = False

    @property
    def me(self) -> int:
        return self.person.id

    def change(self, person: Person) -> None:
        people.save(self.desk.db, self.person, person)
        self.person = person

    def remark(self, key: str) -> None:
        """A short answer: a pop-up for a press, a message otherwise."""
        if self.can_pop_up:
            self.pop_up = key
        else:
            self.open_page("remark", detail=key)

    def open_page(
        self, kind: str, number: int = 0, detail: str = "", table: int | None = None
    ) -> None:
        self.desk.notify(Notice(self.chat, kind, table, number, detail, self.place.thread))

    def turn_page(self, kind: str, number: int = 0, detail: str = "") -> None:
        """In place of the pressed message, unless that is a table's screen."""
        message = self.message
        if message and outbox.table_of_message(self.desk.db, self.chat, message):
            message = None
        self.desk.notify(Notice(self.chat, kind, None, number, detail, self.place.thread, message))

    def must_be_private(self) -> None:
        if self.place.is_group:
            raise Refused("private-only")

    def belongs_here(self, table: Table) -> bool:
        """Whether this chat may show the table."""
        return table.group == self.chat if self.place.is_group else self.me in table.people

    def show_here(self, table: Table, fresh: Fresh = Fresh.NO) -> None:
        held = fresh is Fresh.NO and table.looking == self.me and holds_answer(table)
        if self.belongs_here(table) and not held:
            thread = table.thread if self.place.is_group else self.place.thread
            self.desk.show(table.id, self.chat, Urgency.MOVER, fresh, thread)

    def bring_here(self, table: Table, fresh: Fresh = Fresh.IF_BURIED) -> None:
        """They asked for the table itself, so in private it comes to the topic that they are in."""
        private, thread = not self.place.is_group, self.place.thread
        moved = private and outbox.move_to_topic(self.desk.db, table.id, self.chat, thread)
        self.show_here(table, Fresh.YES if moved else fresh)

    def is_repeat(self, what: object) -> bool:
        """Whether a button has lately brought this to the group. Each copy disturbs everyone."""
        key, now = (self.chat, self.place.thread, what), self.desk.house.clock.steady()
        return self.place.is_group and not self.allowances.repeats.spend(key, now)

    def lead_to_private(self, table: Table) -> None:
        """The bot cannot write first, so the answer to this press opens the private chat."""
        if self.place.is_group and self.me in table.people and not self.person.reachable:
            self.link = self.desk.house.doors[self.messenger].private_link(table.code)

    def open_menu(self, table: Table, menu: str, page: int = 0) -> None:
        moment = moment_of(table, None if self.place.is_group else self.me)
        outbox.set_menu(self.desk.db, table.id, self.chat, menu, page, moment)
