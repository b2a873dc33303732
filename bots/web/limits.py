"""What one address may ask of the page."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web

from bots.config import WebConfig
from bots.runtime.pacing import Allowance
from bots.web.errors import Failed, Problem
from engine.times import HOUR, MINUTE

_BURST_SECONDS = 3
_REVIEWS_A_MINUTE = 60  # and second tries, each of which costs the worker a search


class Limits:
    def __init__(self, config: WebConfig) -> None:
        rate = config.requests_per_second
        self.requests = Allowance(rate, rate * _BURST_SECONDS)
        self.guests = Allowance(config.guests_per_hour / HOUR, config.guests_per_hour)
        self.wrong_codes = Allowance(
            config.wrong_codes_per_hour / HOUR, config.wrong_codes_per_hour
        )
        self.attempts = Allowance(config.sign_ins_per_hour / HOUR, config.sign_ins_per_hour)
        self.reviews = Allowance(_REVIEWS_A_MINUTE / MINUTE, _REVIEWS_A_MINUTE)
        self._config, self._sockets = config, Counter[str]()

    def address_of(self, request: web.BaseRequest) -> str:
        """The nearest hop that is not a trusted proxy: anything before it may be made up."""
        address = _read(request.remote or "")
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while address and any(address in network for network in self._config.trusted_proxies):
            if not hops or (earlier := _read(hops.pop().strip())) is None:
                break
            address = earlier
        if isinstance(address, IPv6Address):  # every home is given a whole network
            return str(ip_network((int(address), 64), strict=False))
        return str(address)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._config.sockets:
            raise Failed(Problem.TOO_MANY_SOCKETS)
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def forget_idle(self, now: float) -> None:
        for allowance in (
            self.requests,
            self.guests,
            self.wrong_codes,
            self.attempts,
            self.reviews,
        ):
            allowance.forget_idle(now)


@lru_cache(maxsize=4096)
def _read(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
