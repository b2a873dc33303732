"""The club's settings, and how a person's own bend them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import tzinfo

from bots.host.time_zones import zone_named
from engine.cards import Cards
from engine.game import Level
from engine.quiet import Hours, QuietHours
from engine.table.step import Timing
from storage.people import Account, Person

CHANCE = secrets.SystemRandom()


def shuffled(deck: Cards) -> Cards:
    return tuple(CHANCE.sample(deck, len(deck)))


@dataclass(frozen=True)
class Settings:
    timing: Timing
    timezone: str
    quiet_hours: Hours
    level: Level
    tables_per_person: int
    tables_per_group: int
    wrong_codes_per_hour: float
    admins: frozenset[Account]
    is_open: bool
    backup_days: int  # for which the scheduled ones are kept; 0 if there are none
    shuffle: Callable[[Cards], Cards] = shuffled
    chance: Callable[[], float] = CHANCE.random

    def zone_name(self, person: Person | None) -> str:
        return (person and person.zone) or self.timezone

    def zone(self, person: Person | None) -> tzinfo:
        return zone_named(self.zone_name(person))

    def quiet(self, person: Person | None) -> QuietHours | None:
        """With no person, a group's."""
        start, end = (person and person.quiet) or self.quiet_hours
        return QuietHours(start, end, self.zone(person)) if start != end else None

    def quiet_until(self, person: Person | None, now: float) -> float | None:
        """Whatever waits out a night waits out a holiday."""
        holiday = person.holidays.current(now) if person else None
        return holiday.ends if holiday else self.night_until(person, now)

    def night_until(self, person: Person | None, now: float) -> float | None:
        quiet = self.quiet(person)
        span = quiet.around(now) if quiet else None
        return span[1] if span else None
