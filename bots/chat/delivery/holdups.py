"""Which chats take no messages just now, and whether the operator must hear of it."""

from collections import deque
from dataclasses import dataclass

from bots.messengers.protocol import ErrorKind, MessengerError
from bots.runtime.clock import Clock
from engine.times import HOUR

# A chat held up for longer than this, or refused so many times, makes the club unwell.
HELD_UP_SECONDS = 300
REFUSALS = 3
# So do this many messages within an hour that were dropped as our own mistakes.
MISTAKES = 2
# Closing a chat cuts its person off until they write, so a refusal gets this long to pass.
CLOSE_AFTER_SECONDS = 600


@dataclass
class Holdup:
    since: float
    delivered_before: int
    cause: str = ""
    refusals: int = 0
    stops_clocks: bool = False  # its outage is stored


class Holdups:
    def __init__(self, clock: Clock) -> None:
        self.chats: dict[int, Holdup] = {}
        self.delivered = 0  # new messages, to any chat: edits may pass while those fail
        self._clock = clock
        self._mistakes: deque[tuple[float, str]] = deque(maxlen=MISTAKES)

    def note(self, chat: int, error: Exception, since: float) -> Holdup:
        holdup = self.chats.setdefault(chat, Holdup(since, self.delivered))
        holdup.cause = str(error)
        holdup.refusals += isinstance(error, MessengerError) and error.kind is not ErrorKind.PASSING
        return holdup

    def note_mistake(self, error: MessengerError) -> None:
        self._mistakes.append((self._clock.steady(), str(error)))

    def is_its_own(self, chat: int) -> bool:
        """Whether it refuses again and again while other chats take messages."""
        holdup = self.chats.get(chat)
        if holdup is None or self._clock.steady() - holdup.since < CLOSE_AFTER_SECONDS:
            return False
        return holdup.refusals >= REFUSALS and self.delivered > holdup.delivered_before

    def report(self) -> str:
        now = self._clock.steady()
        for holdup in self.chats.values():
            if holdup.refusals >= REFUSALS or now - holdup.since > HELD_UP_SECONDS:
                return f"delivery is held up: {holdup.cause}"
        if len(self._mistakes) == MISTAKES and now - self._mistakes[0][0] < HOUR:
            return f"messages are rejected as malformed ({self._mistakes[-1][1]}): report a bug"
        return ""
