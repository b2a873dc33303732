"""One person's press or message: who and where they are, and the ways to answer them."""

from dataclasses import dataclass

from bots.chat import menus
from bots.chat.delivery.recipient import chat_reader
from bots.chat.owed.attention import holds_answer
from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens.actions import Menu
from bots.chat.screens.chat_notices import ChatRule, Notice
from bots.chat.screens.data import ChatReader
from bots.host import calling, handlers
from bots.host.requests import AtTable, Caller, Group, Outcome, Refused, Request, SetZone
from bots.messengers.protocol import Place
from bots.messengers.screen import Screen
from bots.readers import Readers
from bots.runtime.pacing import Allowance
from bots.wording.notices import Remark, Say
from engine.game import Rule
from engine.table.model import Table
from storage.chat import chats, drafts, screens
from storage.chat.chats import Chat, Location
from storage.chat.screens import Redraw
from storage.file.database import Db
from storage.people import Account, Person


@dataclass
class Interaction:
    outbox: Outbox
    readers: Readers
    repeats: Allowance
    person: Person
    private: Chat  # theirs on this messenger
    chat: Chat  # where it happened
    place: Place
    message: str | None = None  # the one that holds the pressed button
    can_pop_up: bool = False
    # How it ends.
    pop_up: Remark | Rule | None = None
    link: str = ""
    at_once: Screen | None = None
    forgotten: bool = False

    @property
    def me(self) -> int:
        return self.person.id

    @property
    def db(self) -> Db:
        return self.outbox.db

    @property
    def now(self) -> float:
        return self.outbox.tx.now

    @property
    def in_group(self) -> bool:
        return self.place.is_group

    @property
    def reader(self) -> ChatReader:
        return chat_reader(self.readers, self.private.messenger, self.person)

    @property
    def account(self) -> Account:
        return Account(self.private.messenger, self.private.address)

    @property
    def caller(self) -> Caller:
        group = Group(self.chat.id, self.chat.last_pace) if self.in_group else None
        return Caller(
            self.me, group, " ".join(self.account), Location(self.chat.id, self.place.thread)
        )

    def ask(self, request: Request) -> Outcome:
        if isinstance(request, AtTable):
            self._turn_from_the_page(request.table)
        outcome = handlers.handle(self.outbox.tx, self.caller, request)
        if isinstance(request, SetZone):
            chats.set_asked_zone(self.db, self.private.id, False)
        return outcome

    def ask_at_table(self, request: Request) -> Table:
        table = self.ask(request).table
        assert table is not None
        return table

    def remark(self, line: Remark | Rule) -> None:
        """A short answer: a pop-up for a press, a message otherwise."""
        if self.can_pop_up:
            self.pop_up = line
        else:
            self.send(Say(line))

    def send(self, notice: Notice, table: int | None = None) -> None:
        self.outbox.add(row_for(self.chat.id, notice, table, thread=self.place.thread))

    def send_at_once(self, screen: Screen) -> None:
        """Past the database, which must hold no secret that signs anyone in."""
        self.at_once = screen
        chats.set_bottom(self.db, self.chat.id, None)

    def turn_to(self, notice: Notice, table: int | None = None) -> None:
        """In place of the pressed message, unless that is a table's screen."""
        is_screen = screens.table_of_message(self.db, self.chat.id, self.message)
        replaces = None if is_screen else self.message
        self.outbox.add(
            row_for(self.chat.id, notice, table, thread=self.place.thread, replaces=replaces)
        )

    def keep_draft(self, text: str) -> int:
        return drafts.add(self.db, self.chat.id, text, self.now)

    def take_draft(self, draft: int) -> str:
        if (text := drafts.get(self.db, self.chat.id, draft)) is None:
            raise Refused(ChatRule.DRAFT_GONE)
        drafts.drop(self.db, self.chat.id, draft)
        return text

    def must_be_private(self) -> None:
        if self.in_group:
            raise Refused(ChatRule.PRIVATE_ONLY)

    def belongs_here(self, table: Table) -> bool:
        """Whether this chat may show the table."""
        return table.group == self.chat.id if self.in_group else self.me in table.company

    def show(self, table: Table, reason: Redraw = Redraw.PRESSED) -> None:
        self._turn_from_the_page(table.id)
        waits = reason is Redraw.PRESSED and holds_answer(table)
        held = waits and screens.held_answer(self.db, table.id) == self.me
        if self.belongs_here(table) and not held:
            self.outbox.show(table.id, self.chat.id, reason, self.place.thread)

    def bring_here(self, table: Table, reason: Redraw = Redraw.TO_BE_SEEN) -> None:
        """They asked for the table itself, so in private it comes to the topic that they are in."""
        thread = self.place.thread
        moved = not self.in_group and screens.move_to_topic(self.db, table.id, self.chat.id, thread)
        self.show(table, Redraw.ASKED_FOR if moved else reason)

    def is_repeat(self, what: object) -> bool:
        """Whether a button has lately brought this to the group. Each copy disturbs everyone."""
        key, now = (self.chat.id, self.place.thread, what), self.outbox.tx.clock.steady()
        return self.in_group and not self.repeats.spend(key, now)

    def lead_to_private(self, table: Table) -> None:
        """The bot cannot write first, so the answer to this press opens the private chat."""
        if self.in_group and self.me in table.company and not self.private.is_open:
            # The invite would give a watcher a seat.
            payload = f"table{table.id}" if table.watcher(self.me) else table.code
            self.link = self.reader.links.private_link(payload)

    def menu_on(self, table: Table) -> Menu:
        row = screens.get(self.db, table.id, self.chat.id)
        return menus.menu_on(row, table, None if self.in_group else self.me) if row else Menu()

    def open_menu(self, table: Table, menu: Menu) -> None:
        menus.open_menu(self.db, table, self.chat.id, None if self.in_group else self.me, menu)

    def _turn_from_the_page(self, table: int) -> None:
        """It may still be open on another screen."""
        if not self.in_group:
            calling.went_out_of_sight(self.outbox.tx, table, self.me, is_in_a_chat=True)
