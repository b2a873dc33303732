"""How each chat is written to: its language, its time zone, its pictures and its links."""

from dataclasses import dataclass, field

from bots.host.settings import Settings
from bots.runtime.clock import Clock
from bots.screens.data import Reader
from bots.screens.traits import BotLinks
from bots.screens.translator import LANGUAGES, Translator, translator_for
from storage.people import Person


@dataclass
class Readers:
    settings: Settings
    clock: Clock
    language: str
    pictures: bool
    links: dict[str, BotLinks] = field(default_factory=dict)  # of the messengers switched on

    def translator(self, person: Person | None, app_language: str | None = None) -> Translator:
        choices = (person.language, person.app_language) if person else (app_language,)
        return translator_for(next((c for c in choices if c in LANGUAGES), self.language))

    def reader(self, messenger: str, person: Person | None) -> Reader:
        """With no person, a group."""
        links, pictures = self.links[messenger], False
        if person and self.pictures:
            pictures = links.traits.cheap_pictures if person.pictures is None else person.pictures
        return Reader(
            self.translator(person),
            links,
            list(self.links.values()),
            self.settings.zone(person),
            self.clock.now(),
            self.settings.timing,
            person.id if person else None,
            person.learned if person else frozenset(),
            pictures,
        )
