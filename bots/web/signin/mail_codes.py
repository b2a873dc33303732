"""Sign-in by a code that is sent to an address. It works only in a browser that asked for it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hmac import compare_digest

from email_validator import EmailNotValidError, validate_email

from bots.config import Config
from bots.faults import Fault
from bots.host import codes
from bots.host.proofs import TRIES, Expiring, Proof
from bots.host.requests import HostRule, Refused
from bots.mailer import Mailer, MailError
from bots.runtime.clock import Clock
from bots.runtime.pacing import Allowance
from bots.web.errors import Failed, Problem
from bots.wording.mail import code_mail
from bots.wording.translator import Translator
from engine.times import DAY
from storage.accounts import EMAIL
from storage.people import Account

log = logging.getLogger(__name__)

DIGITS = 6
_IN_A_ROW = 4


@dataclass
class _Attempt:
    address: str
    tries: int = TRIES


class MailCodes:
    def __init__(self, config: Config, mailer: Mailer, clock: Clock) -> None:
        self._mailer, self._clock, self._page = mailer, clock, config.web.public_url
        self._attempts = Expiring[_Attempt](clock)
        self._codes = Expiring[str](clock)  # by address
        daily = config.mail.codes_per_day
        self._sent = Allowance(daily / DAY, min(daily, _IN_A_ROW))

    async def begin(self, typed: str, tr: Translator) -> str:
        """The club's people are never looked at, so no answer can tell who is among them."""
        address = _read_address(typed)
        name, _, domain = address.rpartition("@")
        mailbox = name.partition("+")[0].replace(".", ""), domain
        if not self._sent.spend(mailbox, self._clock.steady()):
            raise Failed(Problem.TOO_MUCH_MAIL)
        # An unspent code is sent again, so whichever message comes first will do.
        code = self._codes.peek(address) or codes.new_digits(DIGITS)
        self._codes.add(code, address)
        try:
            await self._mailer.send(address, code_mail(tr, code, self._page))
        except MailError as error:
            if error.fault is Fault.GONE:
                raise Failed(Problem.NOT_AN_ADDRESS) from None
            self._sent.refund(mailbox)
            log.warning("A code could not be sent by email (%s)", error)
            raise Failed(Problem.MAIL_FAILED) from None
        return self._attempts.add(_Attempt(address))

    @contextmanager
    def finishing(self, secret: str, typed: str) -> Iterator[Proof]:
        """The code is spent, unless what it proves cannot be stored."""
        attempt = self._attempts.peek(secret)
        if attempt is None or (code := self._codes.peek(attempt.address)) is None:
            raise Refused(HostRule.WRONG_SIGN_IN_CODE)
        if not attempt.tries:
            raise Failed(Problem.NO_TRIES_LEFT)
        if not compare_digest(codes.find_digits(typed, DIGITS) or "", code):
            attempt.tries -= 1
            raise Refused(HostRule.WRONG_SIGN_IN_CODE)
        self._codes.take(attempt.address)
        self._attempts.drop(lambda other: other.address == attempt.address)
        try:
            yield Proof(Account(EMAIL, attempt.address), attempt.address)
        except sqlite3.OperationalError:
            self._codes.add(code, attempt.address)
            self._attempts.add(attempt, secret)
            raise

    def forget_idle(self) -> None:
        self._attempts.drop()
        self._codes.drop()
        self._sent.forget_idle(self._clock.steady())


def _read_address(typed: str) -> str:
    """In the one form that every mail server takes: lower case, and an ASCII domain."""
    try:
        found = validate_email(
            typed.strip().lower().removeprefix("mailto:"),
            allow_smtputf8=False,
            allow_display_name=True,
            check_deliverability=False,
        )
    except EmailNotValidError:
        raise Failed(Problem.NOT_AN_ADDRESS) from None
    return found.ascii_email or found.normalized
