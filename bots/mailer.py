"""What those who send email, and whatever carries it, agree on."""

from typing import Protocol

from bots.faults import NotSent
from bots.wording.mail import Mail


class MailError(NotSent):
    pass


class Mailer(Protocol):
    async def send(self, address: str, mail: Mail) -> None: ...
