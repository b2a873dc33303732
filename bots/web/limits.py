"""What one address may ask of the page, and what it has room for in all."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web

from bots.config import ConfigError, WebConfig
from bots.runtime.open_files import most_files
from bots.runtime.pacing import Allowance
from bots.web.errors import Failed, Problem
from engine.times import HOUR, MINUTE

log = logging.getLogger(__name__)

_BURST_SECONDS = 3
_REVIEWS_A_MINUTE = 60  # and second tries, each of which costs the worker a search
_PICTURES_A_MINUTE = 30
_FEWEST_FILES = 256
_MOST_FILES_KEPT = 512  # for the database, the messengers and mail
_MORE_FILES = "raise the hard limit of open files: `ulimit -Hn`, or LimitNOFILE under systemd"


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
        self.pictures = Allowance(_PICTURES_A_MINUTE / MINUTE, _PICTURES_A_MINUTE)
        self._config, self._sockets = config, Counter[str]()
        self._files, self._all_sockets, self._is_full = most_files(), 0, False
        if self._files < _FEWEST_FILES:
            raise ConfigError(
                f"web.public_url: the page needs {_FEWEST_FILES} open files, "
                f"and may have {self._files}; {_MORE_FILES}"
            )
        self.most_connections = self._files - min(self._files // 3, _MOST_FILES_KEPT)
        # The rest are for requests, or those who have a socket could not move.
        self.most_sockets = self.most_connections * 3 // 4

    @property
    def problem(self) -> str:
        """For the operator, while sockets are refused for want of files."""
        room = f"{self._files} open files leave room for {self.most_sockets} sockets"
        return f"{room}; {_MORE_FILES}" if self._is_full else ""

    def address_of(self, request: web.BaseRequest) -> str:
        """The nearest hop that is not a trusted proxy: anything before it may be made up."""
        address = _read(request.remote or "")
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while address and any(address in network for network in self._config.trusted_proxies):
            if not hops or (earlier := _read(hops.pop().strip())) is None:
                break
            address = earlier
        return _network(address)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= self._config.sockets:
            raise Failed(Problem.TOO_MANY_SOCKETS)
        if self._all_sockets >= self.most_sockets:
            was_full, self._is_full = self._is_full, True
            if not was_full:
                log.warning("The page is full: %s", self.problem)
            raise Failed(Problem.TOO_MANY_SOCKETS, "club")
        self._sockets[address] += 1
        self._all_sockets += 1
        try:
            yield
        finally:
            self._all_sockets -= 1
            self._is_full &= self._all_sockets > 0.9 * self.most_sockets  # or it would flicker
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
            self.pictures,
        ):
            allowance.forget_idle(now)


def network_of(peer: str) -> str:
    return _network(_read(peer))


def _network(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):  # every home is given a whole network
        return str(ip_network((int(address), 64), strict=False))
    return str(address)


@lru_cache(maxsize=4096)
def _read(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
