"""What `cardclub stats` shows, read from the database and the folder of backups alone."""

import time
from collections.abc import Iterator
from typing import TypedDict

from bots.cli import checks
from bots.config import Config
from bots.messengers import registry
from bots.upkeep import backups
from engine.times import HOUR
from storage import health, outages, reports, subscriptions
from storage.file.database import is_in_use
from storage.file.schema import looking_at_current
from storage.health import Ailment, MessengerHealth

# The others are judged afresh here, or are no illness.
_KNOWN_TO_THE_CLUB = (Ailment.DISK, Ailment.BACKUP, Ailment.WORKER, Ailment.MAIL, Ailment.PUSH)


class MessengerFigures(TypedDict):
    heartbeat_seconds_ago: int | None
    backlog: int
    calls_this_month: int
    monthly_calls: int | None


class Stats(TypedDict):
    """Its keys are `--json`'s, on which programs rely."""

    well: bool
    unwell: list[str]
    open_tables: int
    finished_games: int
    games_last_day: int
    games_a_day: float
    people: int
    profiles: int
    groups: int
    circles: int
    people_with_push: int | None  # None while it is off
    active_last_day: int
    active_last_week: int
    reports_waiting: int
    backups: int
    backup_seconds_ago: int | None
    messengers: dict[str, MessengerFigures]


def read(config: Config) -> Stats:
    now, made = time.time(), backups.kept(config).values()
    with looking_at_current(config.club.path) as db:
        counts, active = health.counts(db), health.activity(db, now)
        states = {name: health.of_messenger(db, name, now) for name in registry.names(config)}
        (last_ran, _), waiting = outages.read_clock(db), reports.count_waiting(db)
        with_push = len(subscriptions.everyone(db)) if config.has_push else None
        known = [f"{i.kind}: {i.detail}" for i in health.ills(db) if i.kind in _KNOWN_TO_THE_CLUB]

    ills = [checks.set_aside(counts.set_aside)] if counts.set_aside else []
    ills += [
        f"{n}: {ill}" for n, state in states.items() if (ill := checks.problem_with(state, now))
    ]
    if not states and not config.web.public_url:
        ills.append("no token is set: name the club's own configuration with --config")
    elif not is_in_use(config.club.path):
        ills.append("the club is not running")
    elif not states and (ill := checks.problem_with(MessengerHealth(last_ran), now)):
        ills.append(ill)

    def ago(moment: float | None) -> int | None:
        return None if moment is None else max(0, round(now - moment))

    return {
        "well": not ills + known,
        "unwell": ills + known,
        "open_tables": counts.open_tables,
        "finished_games": counts.finished_games,
        "games_last_day": active.games_today,
        "games_a_day": active.games_a_day,
        "people": counts.people,
        "profiles": counts.profiles,
        "groups": counts.groups,
        "circles": counts.circles,
        "people_with_push": with_push,
        "active_last_day": active.people_today,
        "active_last_week": active.people_this_week,
        "reports_waiting": waiting,
        "backups": len(made),
        "backup_seconds_ago": ago(max(made, default=None)),
        "messengers": {
            name: {
                "heartbeat_seconds_ago": ago(state.heartbeat),
                "backlog": state.backlog,
                "calls_this_month": state.calls,
                "monthly_calls": registry.monthly_allowances(config).get(name) or None,
            }
            for name, state in states.items()
        },
    }


def in_words(found: Stats) -> Iterator[str]:
    for line in (
        "tables: {open_tables} open, {finished_games} finished games kept",
        "people: {people}, {profiles} with a profile; {groups} groups",
        "circles: {circles}",
        "active people: {active_last_day} in the last day, {active_last_week} in the last week",
        "games: {games_last_day} in the last day, {games_a_day} a day in the last week",
        "feedback and reports: {reports_waiting} waiting",
    ):
        yield line.format_map(found)
    if found["people_with_push"] is not None:
        yield f"people who take push: {found['people_with_push']}"
    age = found["backup_seconds_ago"]
    yield f"backups: {found['backups']}" + (
        "" if age is None else f", the last {age / HOUR:.0f} h ago"
    )
    for name, each in found["messengers"].items():
        beat, allowed = each["heartbeat_seconds_ago"], each["monthly_calls"]
        heard = "never" if beat is None else f"{beat} s ago"
        calls = f"{each['calls_this_month']}{f' of {allowed}' if allowed else ''}"
        yield f"{name}: heartbeat {heard}, backlog {each['backlog']}, calls this month {calls}"
    yield from [f"unwell: {ill}" for ill in found["unwell"]] or ["well"]
