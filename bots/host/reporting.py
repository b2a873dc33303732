"""What players tell the admins: feedback, and reports of a name or a line."""

from bots.host.clients import Reported
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from engine.company.names import tidy
from engine.company.talk import heard_by
from engine.table.model import Table
from engine.table.refusals import TableRule
from engine.times import DAY
from storage import company, people, reports, talk
from storage.reports import ReportRow

MOST_CHARS = 900  # so that it fits a message with its command
MOST_A_DAY = 10
LINES_REPORTED = 15  # which fit one message


def paragraphs(typed: str) -> str:
    """Feedback or an announcement, tidied line by line. Raises Refused."""
    text = "\n".join(map(tidy, typed.splitlines())).strip()
    if not text:
        raise Refused(HostRule.NO_TEXT)
    if len(text) > MOST_CHARS:
        raise Refused(HostRule.TEXT_TOO_LONG)
    return text


def feedback(tx: Transaction, sender: int, text: str) -> None:
    _add(tx, ReportRow(sender, None, None, "", paragraphs(text), tx.now))


def report(tx: Transaction, sender: int, table: Table, accused: int) -> None:
    """The lines come from the club's own record, so nobody can put words in another's mouth."""
    if sender not in table.company:
        raise Refused(TableRule.NOT_SEATED)
    if accused == sender or accused not in table.named:
        raise Refused(TableRule.STALE)
    if not people.is_known(tx.db, accused):
        raise Refused(HostRule.NOTHING_KEPT)
    heard = heard_by(table, sender, talk.at_table(tx.db, table.id), muted=())
    said = [(spoken.sender, spoken.line) for spoken in heard]
    said += [(word.sender, word.line) for word in company.words(tx.db, table.id)]
    lines = [line for who, line in said if line and who == accused][-LINES_REPORTED:]
    name = people.get(tx.db, accused).name
    _add(tx, ReportRow(sender, accused, table.id, name, "\n".join(lines), tx.now))


def _add(tx: Transaction, new: ReportRow) -> None:
    assert new.sender is not None
    earlier = reports.sent_by(tx.db, new.sender, tx.now - DAY)
    if any(old._replace(at=new.at, id=new.id) == new for old in earlier):
        return
    if len(earlier) >= MOST_A_DAY:
        raise Refused(HostRule.TOO_MANY_REPORTS)
    if not reports.any_waiting(tx.db, since=tx.now - DAY):
        tx.announce(Reported())
    reports.add(tx.db, new)
