"""The club's emails, in plain text, and what their senders need to agree on."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bots.host.codes import LIFE
from bots.screens.data import Reader
from bots.screens.roundup import Item, roundup
from bots.screens.translator import Translator
from engine.table.view import Outsider


class Mail(NamedTuple):
    subject: str
    text: str
    stop_url: str = ""


class MailError(Exception):
    """Its text is for the log, and holds no address."""

    def __init__(self, text: str, is_addresses: bool = False) -> None:
        super().__init__(text)
        self.is_addresses = is_addresses  # there is no such mailbox; any other fault may pass


class Mailer(Protocol):
    async def send(self, address: str, mail: Mail) -> None: ...


def code_mail(tr: Translator, code: str, page: str) -> Mail:
    text = tr("mail-code", code=code, life=tr.duration(LIFE), page=page)
    return Mail(tr("mail-code-subject"), text)


def news_mail(reader: Reader, items: Sequence[Item], joined: bool, stop_key: str | None) -> Mail:
    tr, page = reader.tr, reader.page
    # A removal renews the invite, which must not reach whoever was removed.
    shown = {d.table.id: d for d, _ in items if d.table.outsider is not Outsider.REMOVED}.values()
    waiting = [data.title for data in shown if data.table.my_turn]
    paragraphs = [
        tr("mail-joined", page=f"{page}you") if joined else "",
        roundup(items).plain if items else "",
        *(f"{data.title}: {page}t/{data.table.code}" for data in shown),
        tr("mail-stop", page=f"{page}stop#{stop_key}") if stop_key else "",
    ]
    subject = f"{tr('your-turn')}: {', '.join(waiting[:3])}" if waiting else tr("mail-subject")
    stop_url = f"{page}api/v1/mail/stop/{stop_key}" if stop_key else ""
    return Mail(subject, "\n\n".join(filter(None, paragraphs)), stop_url)
