"""Takes one update from a messenger to its handler, inside the update's transaction."""

from dataclasses import dataclass

from bots.chat.handling import commands, messages, offered, presses, table_presses
from bots.chat.handling.circle import buttons
from bots.chat.handling.interaction import Interaction
from bots.chat.intake.door import Door, TurnedAway
from bots.chat.owed import access
from bots.chat.owed.outbox import Outbox, row_for
from bots.chat.screens import codec
from bots.chat.screens.chat_notices import ChatRule
from bots.host import members
from bots.host.circle_requests import InCircle
from bots.host.requests import HostRule, Refused
from bots.messengers.protocol import Access, Input, Pressed, Relocated, Said, Sender
from bots.readers import Readers
from bots.runtime.pacing import Allowance
from bots.wording.notices import Say
from storage import circles, tables
from storage.chat import chats, in_front, messengers
from storage.chat.chats import Location
from storage.chat.screens import Redraw
from storage.file.database import Db, undoable
from storage.people import Account


class _PassedBy(Exception):
    """Keep nothing of an outsider who was refused, or of someone unknown who pressed a dead button.

    They may have just been forgotten.
    """

    def __init__(self, ending: Interaction | TurnedAway) -> None:
        self.ending = ending


@dataclass
class Dispatch:
    outbox: Outbox
    messenger: str
    readers: Readers
    repeats: Allowance
    door: Door

    def run(self, update: Input) -> Interaction | TurnedAway | None:
        """Returns how a person's press or message ended, for the answer to it."""
        db = self.outbox.db
        if not messengers.note_update(db, self.messenger, update.id, self.outbox.tx.now):
            return None
        if isinstance(update, Access):
            if self.door.lets_the_bot_in(db, update):
                access.handle(self.outbox, self.messenger, update)
        elif isinstance(update, Relocated):
            if group := chats.find(db, self.messenger, update.place.address):
                access.relocate(self.outbox, group, update.address)
        elif update.sender is not None:
            why_not = self.door.why_not(db, update)
            if why_not and not self.door.lets_through(db, update, why_not):
                is_public = isinstance(update, Said) and update.place.is_group
                # A ban is nobody else's business.
                return None if is_public and why_not is HostRule.BANNED else TurnedAway(why_not)
            try:
                with undoable(db):
                    it = self._from_person(update, update.sender, is_outside=bool(why_not))
                    if why_not and not self.door.may_keep(db, update):
                        raise _PassedBy(TurnedAway(why_not))
                    return it
            except _PassedBy as passing:
                return passing.ending
        elif isinstance(update, Said) and update.place.is_group and update.text:
            self._from_nobody(update)
        return None

    def _from_nobody(self, said: Said) -> None:
        db, is_open = self.outbox.db, self.outbox.tx.settings.is_open
        find = chats.find_or_add if is_open else chats.find
        group = find(db, self.messenger, said.place.address)
        if group is None or not (is_open or _plays_here(db, group.id)):
            return
        where = Location(group.id, said.place.thread)
        command = commands.read_command(said.text) or commands.HELP
        if command == ("circle", "") and (circle := circles.of_group(db, group.id)):
            self.outbox.show_circle(circle, group.id, Redraw.ASKED_FOR, where.thread)
        elif not commands.answer_group(self.outbox, where, command):
            self.outbox.add(row_for(group.id, Say(ChatRule.ANONYMOUS), thread=where.thread))

    def _from_person(self, update: Said | Pressed, sender: Sender, is_outside: bool) -> Interaction:
        it, known = self._meet(update, sender)
        just_arrived = not it.in_group and not it.private.is_open
        was_awaited = just_arrived and access.welcome(self.outbox, it.private, it.place.thread)
        if just_arrived:
            it.chat = it.private = it.private._replace(is_open=True)
        if isinstance(update, Pressed):
            it.message, it.can_pop_up = update.message, update.ticket is not None
        elif self._restarts(it, update):
            return it
        chats.set_pressed_at(it.db, it.private.id, it.now)
        if not it.can_pop_up:
            chats.set_bottom(it.db, it.chat.id, None)
        action = codec.decode(update.data) if isinstance(update, Pressed) else None
        try:
            with undoable(it.db):
                if isinstance(update, Pressed):
                    presses.handle_press(it, action)
                else:
                    messages.handle_message(it, update, just_arrived, was_awaited)
        except Refused as refused:
            if is_outside:
                raise _PassedBy(TurnedAway(refused.rule)) from None
            it.link = ""
            it.remark(refused.rule)
            if it.can_pop_up and not known:
                raise _PassedBy(it) from None
            if isinstance(action, InCircle):
                buttons.refresh_after_refusal(it, action)
            else:
                table_presses.refresh_after_refusal(it, action)
        if it.at_once and any(key.data for row in it.at_once.buttons for key in row):
            in_front.note_notice(it.db, it.chat.id, offered.ASKED_TO_JOIN)
        return it

    def _meet(self, update: Said | Pressed, sender: Sender) -> tuple[Interaction, bool]:
        """Also returns whether the club knew them."""
        tx, db, place = self.outbox.tx, self.outbox.db, update.place
        group = chats.find_or_add(db, self.messenger, place.address) if place.is_group else None
        account = Account(self.messenger, sender.account)
        person, is_known = members.meet(tx, account, sender.name, sender.language)
        # On every messenger, a private chat has its person's address.
        private = chats.find_or_add(db, self.messenger, sender.account, person.id)
        if sender.plain_buttons is not None and sender.plain_buttons != private.plain_buttons:
            chats.set_plain_buttons(db, private.id, sender.plain_buttons)
        chat = group or private
        it = Interaction(self.outbox, self.readers, self.repeats, person, private, chat, place)
        return it, is_known

    def _restarts(self, it: Interaction, said: Said) -> bool:
        """Unblocking the bot sends a /start too, and they have just been shown their tables."""
        bare_start = not it.in_group and said.text == "/start" and not said.link
        return bare_start and access.has_just_opened(self.outbox, it.chat)


def _plays_here(db: Db, group: int) -> bool:
    return bool(circles.of_group(db, group) or tables.of_group(db, group, afterwords_too=True))
