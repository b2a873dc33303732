"""A circle as one member's page is sent it, made from their `CircleView` alone."""

from collections.abc import Iterable
from datetime import datetime

from bots.host.time_zones import zone_named
from bots.web.wire import circle as wire
from bots.wording.circle import lines
from bots.wording.circle.data import CircleData
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from bots.wording.table.status import arrangements
from bots.wording.time_zones import zone_label
from engine.circle.model import Circle, Evening
from engine.circle.view import GatheringView
from engine.games import GAMES
from engine.options import Options

_LATEST_TALK = 30
PORTRAITS_LISTED = 6


def sign(reader: Reader, circle: Circle, code: str) -> wire.CircleSign:
    name = circle.name or reader.tr("circle-unnamed")
    return {"code": code, "name": name, "size": len(circle.members)}


def wall_time(reader: Reader, moment: float) -> str:
    """With no offset, so that a browser in another zone shows it as it is."""
    return f"{datetime.fromtimestamp(moment, reader.zone):%Y-%m-%dT%H:%M}"


def fellows(data: CircleData, people: Iterable[int]) -> list[wire.Fellow]:
    known = (person for person in people if not data.members[person].is_forgotten)
    return [_fellow(data, person) for person in known]


def rules(data: CircleData) -> dict[str, Options]:
    return {
        game: dict(sorted(options.items() - GAMES[game].options({}).items()))
        for game, options in data.circle.options_of.items()
    }


def evening(data: CircleData, planned: Evening) -> wire.Evening:
    moment = datetime.fromtimestamp(planned.at, zone_named(planned.zone))
    return {
        "at": moment.isoformat(),
        "weekly": planned.weekly,
        "rhythm": lines.evening_rhythm(data.reader, planned),
        "game": data.circle.game.name,
        "options": data.circle.options,
        "zone": planned.zone,
        "zone_label": zone_label(data.tr, planned.zone),
        "wall_time": f"{moment:%Y-%m-%dT%H:%M}",
        "local": wall_time(data.reader, planned.at),
        "resting": planned.is_resting,
        "coming": data.circle.coming,
        "answers": [
            {**_fellow(data, person), "coming": answer.coming}
            for person, answer in planned.answers.items()
        ],
    }


def gathering(data: CircleData, now: GatheringView) -> wire.Gathering:
    return {
        "here": fellows(data, now.here),
        "waiting": len(now.waiting),
        "playing": len(now.playing),
        "has_dealt": now.page is not None,
        "table_sizes": now.table_sizes,
        "fewest_seats": data.circle.game.seat_counts[0],
        "state": lines.gathering_state(data),
        "expected": lines.who_is_expected(data),
        "may_share_a_table": now.may_share_a_table,
        "one_table": now.one_table,
        "watching": code_of(data, now.watched_table),
        "ends_at": None if now.ends_at is None else wall_time(data.reader, now.ends_at),
        "talk": [
            {**_fellow(data, spoken.sender), "text": spoken.line, "at": spoken.at}
            for spoken in data.talk[-_LATEST_TALK:]
        ],
    }


def code_of(data: CircleData, table: int | None) -> str | None:
    return next((each.table.code for each in data.tables if each.table.id == table), None)


def tables(data: CircleData) -> list[wire.CircleTable]:
    """Less any that the reader was sent away from."""
    page = data.circle.gathering.page if data.circle.gathering else None
    return [_table(each, page) for each in data.tables if each.table.code]


def listed(
    reader: Reader, circle: Circle, portraits: list[str], groups: list[wire.Group]
) -> wire.ListedCircle:
    planned = None if circle.evening and circle.evening.is_resting else circle.evening
    answer = planned.answers.get(reader.person or 0) if planned else None
    here = circle.gathering.here if circle.gathering else None
    return {
        **sign(reader, circle, circle.code),
        "portraits": portraits,
        "groups": groups,
        "evening": wall_time(reader, planned.at) if planned else None,
        "coming": answer.coming if answer else None,
        "is_asked": bool(planned and planned.is_asked and not answer),
        "here": None if here is None else len(here),
        "is_here": reader.person in (here or ()),
    }


def _fellow(data: CircleData, person: int) -> wire.Fellow:
    return {"id": person, "name": data.name_of(person), "portrait": data.members[person].portrait}


def _table(data: TableData, page: int | None) -> wire.CircleTable:
    table = data.table
    return {
        "code": table.code,
        "game": table.game.name,
        "phase": table.phase,
        "title": data.title,
        "about": arrangements(data),
        "seats": [
            {"name": data.plain_name(n), "portrait": data.portrait(n), "club": seat.person is None}
            for n, seat in enumerate(table.seats)
        ],
        "watchers": len(table.watchers),
        "of_gathering": page is not None and table.gathering == page,
        "is_yours": table.seat is not None or table.watching is not None,
        "your_turn": table.my_turn,
        "may": table.may,
    }
