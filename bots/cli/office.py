"""The work of `cardclub admin`. It reads the database itself, and leaves orders for the club."""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NoReturn

import typer

from bots.config import Config, ConfigError
from bots.host import codes, orders, reporting
from bots.host.orders import Order
from bots.host.requests import HostRule, Refused
from bots.wording.translator import translator_for
from engine.times import DAY
from storage import announcements, bans, directory, entrance, people, reports, tables
from storage import orders as stored_orders
from storage.file.database import Db
from storage.file.schema import looking_at_current, writing_beside

INVITE_DAYS = 7
WAIT_SECONDS = 5.0


class Office:
    def __init__(self, config: Config) -> None:
        self._config, self._path = config, config.club.path

    def invite(self) -> None:
        if not (page := self._config.web.public_url):
            raise ConfigError("web.public_url: an invite leads to the page, so switch that on")
        with writing_beside(self._path) as db:
            secret = entrance.new_invite(db, time.time() + INVITE_DAYS * DAY)
        typer.echo(f"{page}welcome#{secret}")
        typer.echo(f"It lets one person in, within {INVITE_DAYS} days.", err=True)

    def find(self, query: str) -> None:
        with looking_at_current(self._path) as db:
            tables, persons = directory.find(db, query, codes.read_code(query))
            tables = tables if query.strip() else directory.open_tables(db)
            _show([*(_table(db, n) for n in tables), *(_person(db, n) for n in persons)])

    def bans(self) -> None:
        with looking_at_current(self._path) as db:
            _show(_person(db, person) for person in bans.everyone(db))

    def reports(self) -> None:
        with looking_at_current(self._path) as db:
            _show(_report(db, report) for report in reports.waiting(db))

    def table(self, number: int) -> str:
        with looking_at_current(self._path) as db:
            if tables.unreadable(db, [number]):
                return f"Table {number} cannot be read. Closing deletes it, and tells nobody."
            return _table(db, number) or _refuse(HostRule.NO_TABLE)

    def person(self, number: int) -> str:
        with looking_at_current(self._path) as db:
            return _person(db, number) or _refuse(HostRule.NO_SUCH_PERSON)

    def announcement(self, text: str) -> str:
        try:
            tidied = reporting.paragraphs(text)
        except Refused as refused:
            _refuse(refused.rule)
        with looking_at_current(self._path) as db:
            chats = sum(announcements.hearers(db).values())
        return f"{tidied}\nAnnounce this, in {chats} chats and on the page?"

    def order(self, order: Order, question: str = "", is_sure: bool = True) -> None:
        if not is_sure:
            typer.confirm(question, abort=True)
        with writing_beside(self._path) as db:
            number = stored_orders.add(db, *orders.encode(order))
        until = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < until:
            with looking_at_current(self._path) as db:
                outcome = stored_orders.outcome(db, number)
            if outcome is not None:
                return _refuse(outcome) if outcome else typer.echo("Done.")
            time.sleep(0.05)
        return typer.echo("The club does not answer. It will do this once it is running.")


def _table(db: Db, number: int) -> str:
    if (found := directory.table(db, number)) is None:
        return ""
    sitting = ", ".join(_named(*each) for each in found.people)
    return f"table {found.id}: {found.game}, {found.pace}, {found.phase}; {sitting}"


def _person(db: Db, number: int) -> str:
    if (found := directory.person(db, number)) is None:
        return ""
    facts = [
        ", ".join(found.ways) or ("forgotten" if found.is_forgotten else "a guest on the page"),
        f"at tables {', '.join(map(str, found.tables))}" if found.tables else "",
        f"reports: {found.reports}" if found.reports else "",
        "banned" if found.is_banned else "",
    ]
    return f"person {found.id}: {found.name or 'no name'}; {'; '.join(filter(None, facts))}"


def _report(db: Db, report: reports.ReportRow) -> str:
    sender = (
        _named(report.sender, people.get(db, report.sender).name) if report.sender else "someone"
    )
    what = "feedback"
    if report.accused:
        what = f"on {_named(report.accused, report.name)} at table {report.table_id},"
    when = f"{datetime.fromtimestamp(report.at, UTC):%Y-%m-%d %H:%M} UTC"
    quoted = [f"  > {line}" for line in report.text.splitlines()]
    return "\n".join([f"report {report.id}: {what} from {sender}, {when}", *quoted])


def _named(person: int, name: str) -> str:
    return f"{name or 'no name'} (person {person})"


def _show(lines: Iterable[str]) -> None:
    # As bytes, since a pipe's own encoding may lack a name's letters.
    typer.echo(("\n".join(filter(None, lines)) or "None.").encode())


def _refuse(rule: str) -> NoReturn:
    typer.echo(f"cardclub: {translator_for('en')(f'refused-{rule}')}", err=True)
    raise typer.Exit(1)
