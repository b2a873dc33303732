"""The club's emails, in plain text."""

from collections.abc import Sequence
from typing import NamedTuple

from bots.host.codes import LIFE
from bots.wording.circle import lines
from bots.wording.circle.data import CircleData, circle_title
from bots.wording.notices import CircleNews, Remark, TableNews
from bots.wording.reader import KNOWN_HERE, Reader
from bots.wording.table.data import TableData
from bots.wording.table.roundup import roundup
from bots.wording.text import as_text
from bots.wording.translator import Translator
from engine.circle.step import Occasion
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


class MailPart(NamedTuple):
    subject: str
    text: str


def code_mail(tr: Translator, code: str, page: str) -> Mail:
    text = tr("mail-code", code=code, life=tr.duration(LIFE), page=page)
    return Mail(tr("mail-code-subject"), text)


def news_mail(
    reader: Reader,
    items: Sequence[tuple[TableData, TableNews]],
    remarks: Sequence[Remark],
    of_circles: Sequence[MailPart],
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
        *(part.text for part in of_circles),
        tr("mail-stop", page=f"{page}stop#{stop_key}") if stop_key else "",
    ]
    subject = of_circles[-1].subject if of_circles else tr("mail-subject")
    subject = f"{tr('your-turn')}: {', '.join(waiting[:3])}" if waiting else subject
    stop_url = f"{page}api/v1/mail/stop/{stop_key}" if stop_key else ""
    return Mail(subject, "\n\n".join(filter(None, paragraphs)), stop_url)


def circle_part(data: CircleData, due: Sequence[CircleNews]) -> MailPart:
    """Of several calls to the evening, only the latest is made."""
    calls = lines.calls_to_the_evening(due)
    told = [news for news in due if news not in calls] + calls[-1:]
    headlines = list(dict.fromkeys(lines.headline(data, news) for news in told))
    occasions, link = {news.occasion for news in told}, data.reader.circle_link(data.circle.code)
    text = [
        data.title,
        *headlines,
        *(lines.evening_lines(data) if calls or Occasion.RESTING in occasions else []),
        *(lines.answer_lines(data, rows=6) if calls else []),
        _next_evening(data) if Occasion.CANCELLED in occasions and not calls else "",
        lines.who_is_here(data, rows=6) if Occasion.GATHERING in occasions else "",
        f"{link}{KNOWN_HERE}",
    ]
    return MailPart(f"{data.title}: {headlines[-1]}", "\n".join(filter(None, text)))


def _next_evening(data: CircleData) -> str:
    if (evening := data.circle.evening) is None or evening.is_resting:
        return ""
    return data.tr("mail-next-evening", when=lines.evening_time(data.reader, evening))


def removal_part(tr: Translator, circle_name: str) -> MailPart:
    """It has no link: a removal renews that."""
    text = tr("circle-news-removed", circle=circle_title(tr, circle_name))
    return MailPart(tr("mail-subject"), text)


def _link(data: TableData) -> str:
    reader, code = data.reader, data.table.code
    return reader.table_link(code) if data.table.seat is None else reader.seat_link(code)
