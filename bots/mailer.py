"""What those who send email, and whatever carries it, agree on."""

from enum import Enum, auto
from typing import Protocol

from bots.wording.mail import Mail


class Fault(Enum):
    NO_MAILBOX = auto()  # for good
    MAILBOX = auto()  # it is full, say, while others take mail
    SERVER = auto()  # or anything that is not known to be one mailbox's


class MailError(Exception):
    """Its text is for the log, and holds no address."""

    def __init__(self, text: str, fault: Fault = Fault.SERVER) -> None:
        super().__init__(text)
        self.fault = fault


class Mailer(Protocol):
    async def send(self, address: str, mail: Mail) -> None: ...
