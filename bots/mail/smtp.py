"""Handing a message to the operator's mail server."""

import re
import ssl
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr

import aiosmtplib

from bots.config import MailConfig
from bots.faults import Fault
from bots.mailer import MailError
from bots.wording.mail import Mail

SECONDS = 8

# Servers refuse a sender, a relay or spam at the same steps as a mailbox, and with the same codes.
_OF_THE_CLUB = re.compile(
    r"\b(sender|sending|relay|auth|spam|blocked|(black|block) ?list|too many|tls)"
)
_OF_ONE_MAILBOX = re.compile(
    r"mailbox (is full|full|size)|account is full|(over|exceeded) ?quota|gr[ae]y ?list"
    r"|target address"
)
_MISSING = re.compile(
    r"no such (user|mailbox)|invalid (mailbox|recipient)|unknown (user|recipient)"
    r"|user (unknown|not found)|recipient verification failed"
)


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
            raise MailError(text, _fault(code, words, is_of_recipient=True)) from None
        except aiosmtplib.SMTPDataError as error:  # only now does Mail.ru look for the mailbox
            text = f"the message was refused with {error.code}"
            raise MailError(text, _fault(error.code, error.message)) from None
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


def _fault(code: int, answer: str, is_of_recipient: bool = False) -> Fault:
    words = re.sub(r"\S+@\S+|https?://\S+", "", answer.lower())  # which may spell anything
    status = found[1] if (found := re.match(r"[45]\.(\d+\.\d+)", words)) else ""  # RFC 3463
    gone = Fault.GONE if code >= 500 else Fault.ADDRESS
    if re.fullmatch(r"1\.([1-6]|10)|2\.1", status) and "sender" not in words:
        return gone
    if status == "2.2":
        return Fault.ADDRESS
    if _OF_THE_CLUB.search(words):
        return Fault.SERVICE
    if _OF_ONE_MAILBOX.search(words):
        return Fault.ADDRESS
    if _MISSING.search(words):  # Yandex says so under a policy's status
        return gone
    is_bare = is_of_recipient and status in ("", "1.0") and code in (501, 550, 551, 553)
    return Fault.GONE if is_bare else Fault.SERVICE


def _cause(error: Exception) -> str:
    """Not the server's own words, which may quote an address."""
    if isinstance(unproven := error.__cause__ or error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted: {unproven.verify_message}"
    return f"{type(error).__name__} {getattr(error, 'code', '')}".strip()
