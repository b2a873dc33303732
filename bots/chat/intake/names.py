"""Names, for a messenger whose updates carry none."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bots.messengers.protocol import Input, Messenger, MessengerError, Pressed, Said
from bots.runtime.clock import Clock
from engine.times import DAY

# People change their names, but each question is one of the month's few calls.
KEPT_SECONDS = DAY
WAIT_SECONDS = 2


class Names:
    def __init__(self, messenger: Messenger, clock: Clock) -> None:
        self._messenger, self._clock = messenger, clock
        self._known: dict[str, tuple[str, float]] = {}  # with when each was asked for

    def lacking(self, inputs: list[Input]) -> list[Said | Pressed]:
        self.forget_old()
        return [
            update
            for update in inputs
            if isinstance(update, Said | Pressed) and update.sender and update.sender.name is None
            if update.sender.account not in self._known or _starts_afresh(update)
        ]

    async def fill_in(self, inputs: list[Input], wanted: list[Said | Pressed]) -> list[Input]:
        if ask := {update.sender.account for update in wanted if update.sender}:
            with suppress(MessengerError, TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    names, now = await self._messenger.names(sorted(ask)), self._clock.steady()
                for account, name in names.items():
                    self.forget(account)
                    self._known[account] = name, now
        return [self._named(update) for update in inputs]

    def forget(self, account: str) -> None:
        self._known.pop(account, None)

    def forget_old(self) -> None:
        since = self._clock.steady() - KEPT_SECONDS
        while self._known and self._known[oldest := next(iter(self._known))][1] < since:
            del self._known[oldest]

    def _named(self, update: Input) -> Input:
        if not isinstance(update, Said | Pressed) or update.sender is None:
            return update
        known = self._known.get(update.sender.account)
        return replace(update, sender=update.sender._replace(name=known[0])) if known else update


def _starts_afresh(update: Said | Pressed) -> bool:
    """What someone who wonders at their old name would try."""
    return isinstance(update, Said) and update.text.lower() in ("/start", "/profile")
