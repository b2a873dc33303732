"""The request to a push service (RFC 8030), and what its answer means."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import NamedTuple

import aiohttp
from aiohttp_socks import ProxyConnector, ProxyError
from yarl import URL

from bots.config import PushConfig
from bots.faults import Fault, NotSent
from bots.push.sealing import Signer, sealed
from bots.push_services import APPLE, PushServices, Service
from bots.runtime.clock import Clock
from engine.times import HOUR, MINUTE
from storage.subscriptions import Browser

REQUEST_SECONDS = 10
# To each service, so that a slow one holds up no other.
REQUESTS_AT_ONCE = 16
_ANSWER_BYTES = 512
_USUAL_WAIT, _LONGEST_WAIT = MINUTE, 6 * HOUR
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Microsoft's service says "too many" with 406.
_TOO_MANY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE)


class Push(NamedTuple):
    content: bytes
    life: int  # seconds
    is_urgent: bool  # worth waking a phone for
    topic: str  # it replaces one of the same that has yet to be delivered


class PushSender:
    def __init__(self, config: PushConfig, signer: Signer, clock: Clock) -> None:
        self.services, self.public_key = PushServices(config.stand_in), signer.public_key
        self._signer, self._clock = signer, clock
        self._lanes = defaultdict[str, asyncio.Semaphore](
            lambda: asyncio.Semaphore(REQUESTS_AT_ONCE)
        )
        self._not_before: dict[str, float] = {}  # by endpoint, as its service has asked
        self._http = aiohttp.ClientSession(
            connector=ProxyConnector.from_url(config.proxy, rdns=True) if config.proxy else None,
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            skip_auto_headers=["Accept-Encoding"],
        )

    async def close(self) -> None:
        await self._http.close()

    async def send(self, browser: Browser, push: Push) -> None:
        """Raises NotSent, and nothing else."""
        # Again, since it may have been stored under other settings.
        if (service := self.services.of(browser.endpoint)) is None:
            raise NotSent("its address is no known push service's", Fault.GONE)
        if (wait := self._not_before.get(browser.endpoint, 0) - self._clock.steady()) > 0:
            raise NotSent(f"{service.name}: asked to wait", wait=wait)
        try:
            async with asyncio.timeout(REQUEST_SECONDS), self._lanes[service.name]:
                failure = await self._post(service, browser, push)
        except Exception as error:  # its text may quote the address, or the proxy's password
            # Nobody may raise the admins' alarm by naming a host that does not exist.
            is_absent = isinstance(error, aiohttp.ClientConnectorError | ProxyError)
            fault = Fault.ADDRESS if is_absent and service.may_be_made_up else Fault.SERVICE
            raise NotSent(f"{service.name}: {type(error).__name__}", fault) from None
        if failure and failure.wait:
            now = self._clock.steady()
            self._not_before = {key: at for key, at in self._not_before.items() if at > now}
            self._not_before[browser.endpoint] = now + failure.wait
        if failure:
            raise failure

    async def _post(self, service: Service, browser: Browser, push: Push) -> NotSent | None:
        async with self._http.post(
            URL(browser.endpoint, encoded=True),
            data=sealed(push.content, browser),
            headers=self.headers(service, push),
            allow_redirects=False,
        ) as response:
            if (status := response.status) in range(200, 300):
                return None
            text = f"{service.name}: {status}{_reason(await response.content.read(_ANSWER_BYTES))}"
            wait = _wait(response.headers.get("Retry-After", ""), self._clock.now())
        if status in _GONE:
            return NotSent(text, Fault.GONE)
        if status in _TOO_MANY:
            return NotSent(text, Fault.SERVICE, wait or _USUAL_WAIT)
        return NotSent(text, Fault.SERVICE if status >= 500 else Fault.ADDRESS, wait)

    def headers(self, service: Service, push: Push) -> dict[str, str]:
        return {
            "Authorization": self._signer.authorization(service.origin, self._clock.now()),
            "Content-Encoding": "aes128gcm",
            "TTL": str(push.life),
            "Urgency": "high" if push.is_urgent else "normal",
            # Apple has been known to refuse a message for any topic at all.
            **({} if service.name == APPLE else {"Topic": push.topic}),
        }


def _reason(answer: bytes) -> str:
    """Only Apple's one word for it: the rest of an answer may quote the address."""
    found = re.search(rb'"reason": ?"([A-Za-z]{1,40})"', answer)
    return f" {found[1].decode()}" if found else ""


def _wait(retry_after: str, now: float) -> float:
    """It is a number of seconds, or a date."""
    if re.fullmatch(r"[0-9]{1,12}", retry_after):
        return min(int(retry_after), _LONGEST_WAIT)
    with suppress(ValueError, OverflowError):
        return min(max(0, parsedate_to_datetime(retry_after).timestamp() - now), _LONGEST_WAIT)
    return 0
