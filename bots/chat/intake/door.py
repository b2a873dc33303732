"""Turns away the banned, and a closed club's outsiders, at next to no cost in messages."""

from typing import NamedTuple

from bots.chat.handling import commands
from bots.chat.screens import codec
from bots.chat.screens.table.links import PAGE_PAYLOAD
from bots.host import admission, codes
from bots.host import circle_requests as cr
from bots.host import requests as r
from bots.host.requests import HostRule
from bots.host.settings import Settings
from bots.messengers.protocol import Access, Pressed, Said
from bots.runtime.clock import Clock
from bots.runtime.pacing import Allowance
from engine.game import Rule
from engine.times import DAY
from storage import accounts
from storage.chat import chats
from storage.file.database import Db
from storage.people import Account

# Answers a day: to one account, and to all of them together.
ANSWERS, ALL_ANSWERS = 5, 100


class TurnedAway(NamedTuple):
    why: Rule


class Door:
    def __init__(self, messenger: str, settings: Settings, clock: Clock) -> None:
        self._messenger, self._settings, self._clock = messenger, settings, clock
        self._each = Allowance(ANSWERS / DAY, ANSWERS)
        self._all = Allowance(ALL_ANSWERS / DAY, ALL_ANSWERS)
        self._forgets = Allowance(ANSWERS / DAY, ANSWERS)

    def why_not(self, db: Db, update: Said | Pressed) -> HostRule | None:
        """For their account, whatever they ask."""
        return admission.why_not(db, self._settings, self._account(update))

    def lets_through(self, db: Db, update: Said | Pressed, why_not: HostRule) -> bool:
        """Anyone may have themselves forgotten, and an outsider may show an invite."""
        if _is_forget(update) and accounts.find(db, account := self._account(update)):
            return isinstance(update, Pressed) or self._forgets.spend(account, self._clock.steady())
        return why_not is HostRule.CLOSED_CLUB and (has_an_invite(update) or _is(update, "admin"))

    def may_keep(self, db: Db, update: Said | Pressed) -> bool:
        """What was let through, and has not made a member of them, counts as an answer."""
        return _is_forget(update) or not self.why_not(db, update) or self.may_answer(update)

    def lets_the_bot_in(self, db: Db, added: Access) -> bool:
        """A group that the club knows has its boards back, whoever adds the bot."""
        if not (added.allowed and added.by) or chats.find(db, self._messenger, added.place.address):
            return True
        return not admission.why_not(db, self._settings, Account(self._messenger, added.by))

    def needs_a_name(self, db: Db, update: Said | Pressed) -> bool:
        why_not = self.why_not(db, update)
        return why_not is None or (why_not is HostRule.CLOSED_CLUB and has_an_invite(update))

    def may_answer(self, update: Said | Pressed) -> bool:
        now = self._clock.steady()
        return self._each.spend(self._account(update), now) and self._all.spend(None, now)

    def forget_idle(self) -> None:
        for allowance in (self._each, self._forgets):
            allowance.forget_idle(self._clock.steady())

    def _account(self, update: Said | Pressed) -> Account:
        assert update.sender is not None
        return Account(self._messenger, update.sender.account)


def has_an_invite(update: Said | Pressed) -> bool:
    """To a table or a circle, or the code that joins this account to a member's."""
    if isinstance(update, Pressed) and update.place.is_group and _takes_part(update):
        return True
    if isinstance(update, Pressed):
        return isinstance(
            codec.decode(update.data), r.Join | r.Watch | r.WatchByCode | r.JoinAccounts
        )
    command = commands.read_command(update.text)
    if command and command.name not in ("start", "join", "code", "accounts"):
        return bool(codes.read_code(update.link))
    texts = (update.link, update.forwarded or "", update.text, command.rest if command else "")
    return command == ("join", "") or any(
        codes.read_code(text.removeprefix(PAGE_PAYLOAD)) or codes.find_digits(text)
        for text in texts
    )


def _takes_part(press: Pressed) -> bool:
    """In what a member has begun in their group."""
    return isinstance(codec.decode(press.data), cr.AnswerEvening | cr.SetHere)


def _is_forget(update: Said | Pressed) -> bool:
    if isinstance(update, Pressed):
        return isinstance(codec.decode(update.data), r.Forget)
    return _is(update, "forget")


def _is(update: Said | Pressed, command: str) -> bool:
    if isinstance(update, Pressed) or update.place.is_group:
        return False
    return commands.read_command(update.text) == (command, "")
