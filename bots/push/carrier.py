"""The post by Web Push: to each of a person's browsers, and quick enough for a live turn."""

import hmac
import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from bots.faults import Fault
from bots.host import subscribing
from bots.host.transaction import Transaction
from bots.post.carrier import Addressee, Contents
from bots.push.sealing import base64url
from bots.push.sender import Push, PushSender
from bots.wording import notices as n
from bots.wording.push import notification
from bots.wording.table.status import turn_seconds
from engine.times import DAY, MINUTE
from storage import subscriptions, tables
from storage.addresses import Way
from storage.file.database import Db
from storage.subscriptions import Subscription

# For how long a service is to keep it for a phone that is off.
_KEPT_BRIEFLY, _KEPT = 30 * MINUTE, 2 * DAY


class Parcel(NamedTuple):
    to: Subscription
    push: Push


class PushCarrier:
    def __init__(self, sender: PushSender) -> None:
        self.way, self.is_quick, self.first_retry = Way.PUSH, True, 5.0
        # A refusal may be of the club's own making, such as a wrong clock, so it too gets time.
        self.patience: Mapping[Fault, float] = {Fault.ADDRESS: DAY, Fault.SERVICE: 3 * DAY}
        self._sender = sender

    def addresses(self, db: Db, people: Collection[int]) -> dict[int, list[int]]:
        found: dict[int, list[int]] = {}
        for subscription in subscriptions.of_people(db, people):
            found.setdefault(subscription.person, []).append(subscription.id)
        return found

    def addressee(self, db: Db, address: int) -> Addressee | None:
        if (subscription := subscriptions.get(db, address)) is None:
            return None
        service = self._sender.services.of(subscription.browser.endpoint)
        name = service.name if service else ""
        return Addressee(subscription.person, name, has_worked=subscription.has_worked)

    def word(self, db: Db, address: int, contents: Contents) -> Parcel:
        to, reader = subscriptions.get(db, address), contents.reader
        assert to is not None
        shown = notification(reader, contents.of_tables, contents.of_circles, contents.removed_from)
        payload = shown._asdict() | {
            "silent": not contents.is_needed,
            "badge": tables.count_waiting_for(db, to.person),
            "lang": reader.tr.language,
        }
        content = json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()
        # The service sees it, and must not learn from it who plays together.
        topic = base64url(hmac.digest(to.browser.secret, shown.tag.encode(), "sha256")[:24])
        return Parcel(to, Push(content, round(_life(contents)), contents.is_needed, topic))

    async def send(self, message: Parcel) -> None:
        await self._sender.send(message.to.browser, message.push)

    def note_sent(self, db: Db, message: Parcel) -> None:
        subscriptions.note_working(db, message.to.browser.endpoint)

    def give_up(self, tx: Transaction, message: Parcel) -> bool:
        current = subscriptions.get(tx.db, message.to.id)
        if current is None or current.browser != message.to.browser:
            return False
        subscribing.lapse(tx, current)
        return True


def _life(contents: Contents) -> float:
    if not contents.is_brief:
        return _KEPT
    lives = [
        turn_seconds(data) if isinstance(news, n.YourTurn | n.Reminder) else _KEPT_BRIEFLY
        for data, news in contents.of_tables
    ]
    return max(lives, default=_KEPT_BRIEFLY)
