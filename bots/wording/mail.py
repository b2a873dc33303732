"""The club's emails, in plain text, and what their senders need to agree on."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bots.chat.screens.data import Reader
from bots.chat.screens.table.roundup import Item, roundup
from bots.host.codes import LIFE
from bots.wording.notices import Remark
from bots.wording.translator import Translator
from engine.table.view import Outsider

_OF_ACCOUNTS = {
    Remark.ACCOUNTS_JOINED: "mail-joined",
    Remark.BANNED: "mail-banned",
    Remark.UNBANNED: "mail-unbanned",
}


class Mail(NamedTuple):
    subject: str
    text: str
    stop_url: str = ""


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


def code_mail(tr: Translator, code: str, page: str) -> Mail:
    text = tr("mail-code", code=code, life=tr.duration(LIFE), page=page)
    return Mail(tr("mail-code-subject"), text)


def news_mail(
    reader: Reader, items: Sequence[Item], remarks: Sequence[Remark], stop_key: str | None
) -> Mail:
    tr, page = reader.tr, reader.page
    # A removal renews the invite, which must not reach whoever was removed.
    shown = {d.table.id: d for d, _ in items if d.table.outsider is not Outsider.REMOVED}.values()
    waiting = [data.title for data in shown if data.table.my_turn]
    paragraphs = [
        *(tr(_OF_ACCOUNTS[remark], page=page) for remark in remarks),
        roundup(items).plain if items else "",
        *(f"{data.title}: {page}t/{data.table.code}" for data in shown),
        tr("mail-stop", page=f"{page}stop#{stop_key}") if stop_key else "",
    ]
    subject = f"{tr('your-turn')}: {', '.join(waiting[:3])}" if waiting else tr("mail-subject")
    stop_url = f"{page}api/v1/mail/stop/{stop_key}" if stop_key else ""
    return Mail(subject, "\n\n".join(filter(None, paragraphs)), stop_url)
