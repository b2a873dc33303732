"""The club's emails, in plain text."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.host.codes import LIFE
from bots.wording.notices import Remark, TableNews
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from bots.wording.table.roundup import roundup
from bots.wording.text import as_text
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


def code_mail(tr: Translator, code: str, page: str) -> Mail:
    text = tr("mail-code", code=code, life=tr.duration(LIFE), page=page)
    return Mail(tr("mail-code-subject"), text)


def news_mail(
    reader: Reader,
    items: Sequence[tuple[TableData, TableNews]],
    remarks: Sequence[Remark],
    stop_key: str | None,
) -> Mail:
    tr, page = reader.tr, reader.page
    # A removal renews the invite, which must not reach whoever was removed.
    shown = {d.table.id: d for d, _ in items if d.table.outsider is not Outsider.REMOVED}.values()
    waiting = [data.title for data in shown if data.table.my_turn]
    paragraphs = [
        *(tr(_OF_ACCOUNTS[remark], page=page) for remark in remarks),
        as_text(roundup(items)) if items else "",
        *(f"{data.title}: {_link(data)}" for data in shown),
        tr("mail-stop", page=f"{page}stop#{stop_key}") if stop_key else "",
    ]
    subject = f"{tr('your-turn')}: {', '.join(waiting[:3])}" if waiting else tr("mail-subject")
    stop_url = f"{page}api/v1/mail/stop/{stop_key}" if stop_key else ""
    return Mail(subject, "\n\n".join(filter(None, paragraphs)), stop_url)


def _link(data: TableData) -> str:
    """Mail is often opened in a browser that knows nobody, and the page then asks to sign in."""
    return data.reader.table_link(data.table.code) + ("" if data.table.seat is None else "#seat")
