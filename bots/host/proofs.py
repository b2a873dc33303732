"""Short-lived secrets by which a person proves an account. They are never stored."""

import secrets
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

from bots.host.codes import LIFE, SIGN_IN_DIGITS, new_digits
from bots.host.requests import HostRule, Refused
from bots.runtime.clock import Clock
from bots.runtime.pacing import Allowance
from storage.people import Account

T = TypeVar("T")

TRIES = 5  # at a code, within its life


class Proof(NamedTuple):
    account: Account
    label: str


class OneUseLink(NamedTuple):
    way_in: int
    table_code: str


class JoinOffer(NamedTuple):
    """To join a proven account to the person who proved it."""

    person: int
    proof: Proof
    other: int | None  # whose it was then


class Expiring(Generic[T]):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._kept: dict[str, tuple[T, float]] = {}
        self.give_backs: list[Callable[[], None]] | None = None  # for what is taken, if wanted

    def add(self, value: T, secret: str = "") -> str:
        secret = secret or secrets.token_urlsafe(16)
        self._kept[secret] = value, self._clock.steady() + LIFE
        return secret

    def peek(self, secret: str) -> T | None:
        found = self._kept.get(secret)
        return found[0] if found and found[1] > self._clock.steady() else None

    def secret_of(self, value: T) -> str | None:
        return next((secret for secret in [*self._kept] if self.peek(secret) == value), None)

    def take(self, secret: str) -> T | None:
        value = self.peek(secret)
        if (taken := self._kept.pop(secret, None)) and self.give_backs is not None:
            self.give_backs.append(lambda: self._kept.update({secret: taken}))
        return value

    def drop(self, which: Callable[[T], bool] = lambda _: False) -> None:
        """Those too whose time is up."""
        now = self._clock.steady()
        for secret, (value, until) in [*self._kept.items()]:
            if until <= now or which(value):
                self._kept.pop(secret, None)


class Proofs:
    def __init__(self, clock: Clock) -> None:
        self.links, self.offers = Expiring[OneUseLink](clock), Expiring[JoinOffer](clock)
        self._codes, self._clock = Expiring[int](clock), clock
        self._handovers = Expiring[str](clock)  # each of a session's token
        self._wrong = Allowance(TRIES / LIFE, TRIES)

    def new_code(self, way_in: int) -> str:
        """An unspent one is given again, so that every message that shows it stays true."""
        return self._codes.add(way_in, self._codes.secret_of(way_in) or new_digits(SIGN_IN_DIGITS))

    def way_in_by(self, code: str, who: Hashable) -> int:
        """The code is not spent yet. `who` is charged for a wrong one."""
        return self._guessed(self._codes.peek, code, who)

    def new_handover(self, token: str) -> str:
        """An unspent one is given again, and its life begins anew."""
        code = self._handovers.secret_of(token) or new_digits(SIGN_IN_DIGITS)
        return self._handovers.add(token, code)

    def take_handover(self, code: str, who: Hashable) -> str:
        return self._guessed(self._handovers.take, code, who)

    def _guessed(self, find: Callable[[str], T | None], code: str, who: Hashable) -> T:
        if not self._wrong.has(who, now := self._clock.steady()):
            raise Refused(HostRule.TOO_MANY_CODES)
        if (found := find(code)) is None:
            self._wrong.spend(who, now)
            raise Refused(HostRule.WRONG_SIGN_IN_CODE)
        return found

    def spend(self, code: str) -> None:
        self._codes.take(code)

    def note_spending(self, give_backs: list[Callable[[], None]]) -> None:
        """From now on: the way to give back each that is spent, should its use not be stored."""
        for each in (self.links, self.offers, self._codes, self._handovers):
            each.give_backs = give_backs

    def forget_idle(self) -> None:
        for each in (self.links, self.offers, self._codes, self._handovers):
            each.drop()
        self._wrong.forget_idle(self._clock.steady())
