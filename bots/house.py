"""The club's standing arrangements, and how a person's own settings bend them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import tzinfo

from bots.clock import Clock
from bots.config import Config
from bots.screens.sight import Reader
from bots.screens.traits import Door
from bots.screens.words import LANGUAGES, Words, words_in
from bots.screens.zones import zone_named
from engine.cards import DECK, Cards
from engine.company.quiet import QuietHours
from engine.table.step import Timing
from engine.times import HOUR, MINUTE
from storage.people import Person


def shuffled_deck() -> Cards:
    return tuple(secrets.SystemRandom().sample(DECK, len(DECK)))


@dataclass
class House:
    config: Config
    clock: Clock
    shuffle: Callable[[], Cards] = shuffled_deck
    doors: dict[str, Door] = field(default_factory=dict)  # of the messengers switched on

    def __post_init__(self) -> None:
        pace = self.config.pace
        self.timing = Timing(
            pace.live_turn_seconds,
            pace.daily_turn_hours * HOUR,
            tuple(hours * HOUR for hours in pace.reminder_hours_left),
            pace.after_deal_seconds,
            pace.live_search_seconds,
            pace.daily_search_minutes * MINUTE,
        )

    def words(self, person: Person | None) -> Words:
        choices = (person.language, person.app_language) if person else ()
        return words_in(next((c for c in choices if c in LANGUAGES), self.config.club.language))

    def zone_name(self, person: Person | None) -> str:
        return (person and person.zone) or self.config.club.timezone

    def zone(self, person: Person | None) -> tzinfo:
        return zone_named(self.zone_name(person))

    def quiet(self, person: Person | None) -> QuietHours | None:
        """With no person, a group's."""
        hours = self.config.pace.quiet_hours
        if person and person.quiet is not None:
            hours = tuple(float(hour) for hour in person.quiet.split("-") if hour)
        return QuietHours(hours[0], hours[1], self.zone(person)) if hours else None

    def quiet_until(self, person: Person | None, now: float) -> float | None:
        quiet = self.quiet(person)
        span = quiet.around(now) if quiet else None
        return span[1] if span else None

    def pictures(self, person: Person | None) -> bool:
        if person is None or person.messenger not in self.doors or not self.config.club.pictures:
            return False
        if person.pictures is None:
            return self.doors[person.messenger].traits.cheap_pictures
        return bool(person.pictures)

    def reader(self, messenger: str, person: Person | None) -> Reader:
        """With no person, a group."""
        return Reader(
            self.words(person),
            self.doors[messenger],
            list(self.doors.values()),
            self.zone(person),
            self.clock.now(),
            self.timing,
            person.id if person else None,
            frozenset(person.learned.split() if person else ()),
            self.pictures(person),
        )
