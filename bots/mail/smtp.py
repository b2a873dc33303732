"""Handing a message to the operator's mail server."""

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
            code = error.recipients[0].code
            raise MailError(f"the recipient was refused with {code}", True, code >= 500) from None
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


def _cause(error: Exception) -> str:
    """Not the server's own words, which may quote an address."""
    return f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
