"""The API's routes about being told in this browser by Web Push."""

import base64
import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from bots.host import subscribing
from bots.host.transaction import Transaction
from bots.push_services import is_public_key
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall
from bots.web.errors import Failed, Problem
from bots.web.wire import own as wire
from storage import subscriptions
from storage.file.database import Db
from storage.subscriptions import Browser


def _decoded(text: object) -> bytes:
    if not (isinstance(text, str) and re.fullmatch(r"[\w-]*={0,2}", text, re.ASCII)):
        raise ValueError("must be text in base64url")
    return base64.urlsafe_b64decode(f"{text}==")


def _public_key(point: bytes) -> bytes:
    if not is_public_key(point):
        raise ValueError("must be an uncompressed point on the curve P-256")
    return point


def _secret(secret: bytes) -> bytes:
    if len(secret) != 16:
        raise ValueError("must be 16 bytes")
    return secret


class _Keys(Body):
    p256dh: Annotated[bytes, BeforeValidator(_decoded), AfterValidator(_public_key)]
    auth: Annotated[bytes, BeforeValidator(_decoded), AfterValidator(_secret)]


class _Subscription(Body):
    endpoint: str
    keys: _Keys
    expirationTime: float | None = None  # unused: its service says when it has lapsed


async def own(call: ApiCall) -> wire.Push:
    return await call.read(lambda db, _: _own(call, db))


async def subscribe(call: ApiCall) -> wire.Push:
    def work(tx: Transaction, _: int) -> wire.Push:
        if call.ways.push is None:
            raise Failed(Problem.PUSH_OFF)
        body = call.parsed(_Subscription)
        if call.ways.push.of(body.endpoint) is None:
            raise Failed(Problem.UNKNOWN_PUSH_SERVICE)
        browser = Browser(body.endpoint, body.keys.p256dh, body.keys.auth)
        subscribing.subscribe(tx, call.session(tx.db), browser)
        return _own(call, tx.db)

    return await call.write(work)


async def unsubscribe(call: ApiCall) -> wire.Push:
    def work(tx: Transaction, _: int) -> wire.Push:
        subscribing.unsubscribe(tx, call.session(tx.db))
        return _own(call, tx.db)

    return await call.write(work)


def _own(call: ApiCall, db: Db) -> wire.Push:
    session, key = call.session(db), subscriptions.club_key(db)
    subscription = subscriptions.of_session(db, session.id) if key else None
    return {
        "key": key,
        "on": subscription is not None,
        "endpoint": subscription.browser.endpoint if subscription else None,
        "lapsed": subscriptions.has_lapsed(db, session.person),
    }
