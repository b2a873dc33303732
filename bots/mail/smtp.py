"""Handing a message to the operator's mail server."""

import re
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr

import aiosmtplib

from bots.config import MailConfig
from bots.screens.mail import Mail, MailError

SECONDS = 8


class Smtp:
    def __init__(self, config: MailConfig) -> None:
        self._config, self._sender = config, parseaddr(config.sender)[1]
        self._domain = self._sender.rpartition("@")[2]

    async def send(self, address: str, mail: Mail) -> None:
        """Raises MailError, and nothing else."""
        try:
            async with self._connection() as server:
                await server.sendmail(self._sender, [address], self._message(address, mail))
        except aiosmtplib.SMTPRecipientsRefused as error:
            code, words = error.recipients[0].code, error.recipients[0].message
            text = f"the recipient was refused with {code}"
            raise MailError(text, _blames_the_mailbox(code, words)) from None
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            raise MailError(_cause(error)) from None

    async def check(self) -> None:
        try:
            async with self._connection():
                pass
        except (aiosmtplib.SMTPException, OSError, ValueError) as error:
            raise MailError(_cause(error)) from None

    def _connection(self) -> aiosmtplib.SMTP:
        config = self._config
        return aiosmtplib.SMTP(
            hostname=config.host,
            port=config.port,
            username=config.user or None,
            password=config.password.get_secret_value() or None,
            use_tls=config.security == "tls",
            start_tls=config.security == "starttls",
            local_hostname=self._domain,
            timeout=SECONDS,
        )

    def _message(self, address: str, mail: Mail) -> bytes:
        message = EmailMessage(SMTP.clone(refold_source="none"))
        message["From"], message["To"] = self._config.sender, address
        message["Subject"], message["Date"] = mail.subject, formatdate(usegmt=True)
        message["Message-ID"] = make_msgid(domain=self._domain)
        message["Auto-Submitted"] = "auto-generated"
        if mail.stop_url:
            # Raw, or a long link would be folded into words that no mail program reads.
            message.set_raw("List-Unsubscribe", f"<{mail.stop_url}>")
            message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        message.set_content(mail.text, cte="base64")
        return message.as_bytes()


def _blames_the_mailbox(code: int, words: str) -> bool:
    """Servers refuse a sender, a relay or a quota at the same step as an unknown mailbox."""
    if status := re.match(r"[45]\.\d+\.\d+", words):  # RFC 3463
        return re.fullmatch(r"5\.1\.([0-6]|10)|5\.2\.1", status[0]) is not None
    return code in (501, 550, 551, 553) and not re.search("relay|sender|auth", words, re.IGNORECASE)


def _cause(error: Exception) -> str:
    """Not the server's own words, which may quote an address."""
    return f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
