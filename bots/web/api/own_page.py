"""The API's routes about one's own page."""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import Annotated

from pydantic import Field

from bots.host import requests as r
from bots.host.requests import Caller, HostRule, Language, Refused, Request
from bots.host.transaction import Transaction
from bots.readers import member_of
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall, ask, ask_at_table
from bots.web.errors import Failed, Problem
from bots.web.views import play_now
from bots.web.views.figures import game_figures
from bots.web.views.listed import listed
from bots.web.wire import own as wire
from bots.wording.holiday import own_holiday
from bots.wording.reader import Reader
from bots.wording.time_zones import ZONES, read_zone, zone_label
from engine.company.names import distinct_labels
from engine.company.words import GAMES_TO_BE_PARTNERS
from engine.games import GAMES
from engine.quiet import NO_QUIET, QUIET_CHOICES, Hours
from engine.table.model import Table
from engine.times import DAY
from storage import accounts, company, figures, people, sessions, tables
from storage.file.database import Db

HISTORY_PAGE = 20


class _Settings(Body):
    name: str = ""
    portrait: str = ""
    language: Language | None = None
    zone: str = ""
    quiet: tuple[float, float] | None = None
    forced_moves: bool | None = None
    profile: bool = False
    holiday_until: date | None = None


class _Invitation(Body):
    partners: Annotated[tuple[int, ...], Field(max_length=10)]


class _PartnerMute(Body):
    partner: int
    on: bool


class _Feedback(Body):
    text: str


async def me(call: ApiCall) -> wire.Me:
    """The page asks for this at each visit, which is what keeps a session alive."""
    session = await call.read(lambda db, _: call.session(db))
    life = min(session.life, call.config.session_days * DAY)
    if (expires := call.host.clock.now() + life) > session.expires + min(DAY, life / 10):
        with suppress(sqlite3.OperationalError):  # the next visit will do
            await call.host.run(lambda tx: sessions.prolong(tx.db, session.id, expires))
    return await call.read(lambda db, person: _own_page(call, db, person))


async def change(call: ApiCall) -> wire.Me:
    def work(tx: Transaction, person: int) -> None:
        for request in _changes(call.parsed(_Settings), _has_messenger(tx.db, person)):
            ask(tx, person, request)

    await call.write(work)
    return await me(call)


async def own_figures(call: ApiCall) -> wire.OwnFigures:
    def work(db: Db, person: int) -> wire.OwnFigures:
        reader, own = call.readers.reader(people.get(db, person)), figures.of_person(db, person)
        return {
            "games": [game_figures(reader.tr, each) for each in own.games],
            "uncounted": own.uncounted,
            "partners": _partners(db, reader, person),
        }

    return await call.read(work)


async def history(call: ApiCall, number: int = 1) -> wire.History:
    def work(db: Db, person: int) -> wire.History:
        games = company.history(db, person, (number - 1) * HISTORY_PAGE, HISTORY_PAGE + 1)
        shown = tables.readable(db, games[:HISTORY_PAGE])
        return {
            "tables": [listed(call.data_for(db, t, person)) for t in shown],
            "more": len(games) > HISTORY_PAGE,
        }

    return await call.read(work)


async def invite(call: ApiCall) -> bytes:
    def work(tx: Transaction, person: int) -> Table:
        return ask_at_table(tx, person, r.Invite(call.parsed(_Invitation).partners))

    return await call.write_and_show(work)


async def mute(call: ApiCall) -> wire.Me:
    def work(tx: Transaction, person: int) -> None:
        body = call.parsed(_PartnerMute)
        ask(tx, person, r.Mute(body.partner, body.on))

    await call.write(work)
    return await me(call)


async def feedback(call: ApiCall) -> object:
    await call.write(lambda tx, person: ask(tx, person, r.Feedback(call.parsed(_Feedback).text)))
    return {}


async def forget(call: ApiCall) -> object:
    person = await call.read(lambda _, person: person)
    await call.host.ask(Caller(person), r.Forget(person))
    return {}


def _has_messenger(db: Db, person: int) -> bool:
    return accounts.first_messenger(db, person) is not None


def _changes(body: _Settings, has_messenger: bool) -> list[Request]:
    given, changes = body.model_fields_set, list[Request]()
    if "name" in given:
        if has_messenger:
            raise Failed(Problem.NAME_IS_MESSENGERS)
        changes.append(r.SetName(body.name))
    if "portrait" in given:
        changes.append(r.SetPortrait(body.portrait))
    if body.language:
        changes.append(r.SetLanguage(body.language))
    if "zone" in given:
        if (zone := read_zone(body.zone)) is None:
            raise Refused(HostRule.UNKNOWN_ZONE)
        changes.append(r.SetZone(zone))
    if body.quiet:
        changes.append(r.SetQuiet(Hours(*body.quiet)))
    if "forced_moves" in given:
        changes.append(r.SetForcedMoves(body.forced_moves))
    if "holiday_until" in given:  # after the zone, in which its date is read
        changes.append(r.SetHoliday(body.holiday_until))
    if body.profile:
        changes.append(r.MakeProfile())
    return changes


def _partners(db: Db, reader: Reader, person: int) -> list[wire.Partner]:
    partners, muted = company.partners(db, person), company.muted_by(db, person)
    known = people.get_all(db, [partner.person for partner in partners])
    labels = distinct_labels([reader.name(known[partner.person].name) for partner in partners])
    return [
        {
            "id": partner.person,
            "name": label,
            "portrait": member_of(known[partner.person]).portrait,
            "games": partner.games,
            "authority": company.authority(db, partner.person),
            "muted": partner.person in muted,
        }
        for partner, label in zip(partners, labels, strict=True)
    ]


def _own_page(call: ApiCall, db: Db, person_id: int) -> wire.Me:
    person, settings = people.get(db, person_id), call.host.settings
    reader = call.readers.reader(person)
    quiet, holiday = settings.quiet(person), person.holidays.current(reader.now)
    return {
        "name": person.name,
        "portrait": member_of(person).portrait,
        "language": reader.tr.language,
        "has_account": bool(accounts.of_person(db, person.id)),
        "has_messenger": _has_messenger(db, person.id),
        "profile": person.has_profile,
        "authority": company.authority(db, person.id),
        "games": company.games_played(db, person.id),
        "partners": _partners(db, reader, person.id),
        "games_to_be_partners": GAMES_TO_BE_PARTNERS,
        "backup_days": settings.backup_days,
        "zone": zone_label(reader.tr, settings.zone_name(person)),
        "zones": [zone_label(reader.tr, zone) for zone in ZONES],
        "quiet": (quiet.start, quiet.end) if quiet else NO_QUIET,
        "quiet_choices": QUIET_CHOICES,
        "forced_moves": person.forced_moves,
        "holiday_until": holiday.back_on.isoformat() if holiday and holiday.back_on else None,
        "holiday": {
            "about": own_holiday(reader, person.holidays),
            "dates": [day.isoformat() for day in person.holidays.dates(reader.now, reader.zone)],
            "days_left": person.holidays.days_left(reader.now),
        },
        "play_now": {
            name: play_now.settings(play_now.unstored_lobby(reader, person, game, settings.level))
            for name, game in GAMES.items()
        },
    }
