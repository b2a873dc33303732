"""Who is reading, and how times and names are written for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import NamedTuple

from bots.host.codes import read_circle_code
from bots.wording.text import PHONE_CHARS, Span
from bots.wording.translator import Translator
from engine.company.names import isolated
from engine.company.text import looks_of
from engine.table.holders import Holder
from engine.table.step import Timing

COMPUTER = "🤖\u00a0"
# A link is often opened in a browser that knows nobody, and with this the page asks to sign in.
KNOWN_HERE = "#seat"


@dataclass(frozen=True, kw_only=True)
class Reader:
    tr: Translator
    zone: tzinfo
    now: float
    timing: Timing
    person: int | None = None  # None for a group
    learned: frozenset[str] = frozenset()
    page: str = ""  # its address, where the club has one

    def time(self, moment: float) -> Span:
        local = datetime.fromtimestamp(moment, self.zone)
        text = f"{self.tr.pick('weekdays', local.weekday())} {local:%H:%M}"
        return Span(text, "time", str(int(moment)))

    def date(self, moment: float) -> str:
        return f"{datetime.fromtimestamp(moment, self.zone):%d.%m.%Y}"

    def table_link(self, code: str) -> str:
        return f"{self.page}t/{code}"

    def seat_link(self, code: str) -> str:
        return self.table_link(code) + KNOWN_HERE

    def circle_link(self, code: str) -> str:
        return f"{self.page}c/{code}"

    def link_to(self, code: str) -> str:
        return self.circle_link(code) if read_circle_code(code) else self.table_link(code)

    def name(self, name: str) -> str:
        return isolated(shown_name(self.tr, name))


def unmistakable(tr: Translator, name: str) -> str:
    """Nobody may pass for the reader."""
    taken = (looks_of(tr(key)) for key in ("you", "for-you", "everyone"))
    return tr("quoted", text=name) if looks_of(name) in taken else name


def shown_name(tr: Translator, name: str) -> str:
    """Of someone who is not forgotten, though they may have no name that can be shown."""
    return unmistakable(tr, name) or tr("nameless")


class Member(NamedTuple):
    name: str
    authority: int = 0
    portrait: str = ""
    is_forgotten: bool = False


FORGOTTEN = Member("", is_forgotten=True)


def holder_name(tr: Translator, holder: Holder, member: Member | None, forgotten: str) -> str:
    """A club player is no member."""
    if member is None:
        return COMPUTER + tr.pick("club-names", holder.club_name)
    return forgotten if member.is_forgotten else shown_name(tr, member.name)


def some_names(tr: Translator, names: Sequence[str], rows: int = 2) -> str:
    """As many as fit so many rows of a phone, and the number of the rest."""
    count = len(names)
    while count > 1 and len(", ".join(names[:count])) > rows * PHONE_CHARS:
        count -= 1
    listed = ", ".join(names[:count])
    return tr("and-others", names=listed, count=len(names) - count) if names[count:] else listed
