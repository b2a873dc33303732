"""The club's wording, from the Fluent files here and in each game's folder."""

import math
from collections.abc import Iterable
from copy import copy
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bots.host.requests import Language
from bots.wording.scores import MINUS
from engine.cards import DECK, Card
from engine.game import AnyGame
from engine.games import GAMES
from engine.options import Options, OptionValue, house_rules
from engine.times import DAY, HOUR

LANGUAGES = tuple(language.value for language in Language)
LOCALES = Path(__file__).with_name("locales")
SUIT_SIGNS = "♣♦♥♠"
_NAME = "\0"
_STANDARD = {
    option.name: option.default
    for game in GAMES.values()
    for option in game.declared
    if option.is_switch and option.default is not None
}

Switches = tuple[tuple[str, OptionValue], ...]


def wording_files(language: str) -> list[Path]:
    folders = (LOCALES.parents[1] / "games" / game for game in GAMES)
    of_games = (file for folder in folders for file in sorted(folder.glob(f"*{language}.ftl")))
    return [*sorted((LOCALES / language).glob("*.ftl")), *of_games]


class Translator:
    """Any message may select on a game's switch, such as `$jack_of_diamonds` or `$moon`.

    They stand as the standard rules have them, unless this is a table's: see `under`.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in wording_files(language):
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Fluent is slow, and a table repeats the same few lines.
        self._format = lru_cache(maxsize=4096)(self._format_afresh)
        self._changed: Switches = ()
        self._variants: dict[Switches, Translator] = {(): self}
        self.ranks = tuple(self("ranks").split())
        self._cards = {card: self.rank(card.rank) + SUIT_SIGNS[card.suit] for card in DECK}

    def __call__(self, key: str, /, **values: str | float) -> str:
        if not isinstance(name := values.get("name"), str):
            return self._format(key, self._changed, **values)
        # Put in afterwards, so that all tables share the line.
        return self._format(key, self._changed, **values | {"name": _NAME}).replace(_NAME, name)

    def under(self, game: AnyGame, options: Options) -> "Translator":
        """The same wording, as it reads at a table with these options."""
        changed = tuple(house_rules(game.declared, options).items())
        if changed not in self._variants:
            self._variants[changed] = copy(self)
            self._variants[changed]._changed = changed
        return self._variants[changed]

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def pick(self, key: str, number: int) -> str:
        """One of a comma-separated list of names."""
        names = self(key).split(",")
        return names[number % len(names)].strip()

    def rank(self, rank: int) -> str:
        return self.ranks[rank - 2]

    def card(self, card: Card) -> str:
        return self._cards[card]

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join([self._cards[card] for card in cards])

    def duration(self, seconds: float) -> str:
        if seconds < 120:
            # A screen is not a stopwatch: by the time that it is read, "87 s" is no truer than 90.
            step = 5 if seconds > 20 else 1
            return self("seconds", count=max(0, math.ceil(seconds / step - 0.01) * step))
        if seconds < 59.5 * 60:
            return self("minutes", count=round(seconds / 60))
        if seconds < 2 * DAY - HOUR:
            return self("hours", count=round(seconds / HOUR))
        return self("days", count=round(seconds / DAY))

    def _format_afresh(self, key: str, changed: Switches, /, **values: str | float) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        known = _STANDARD | dict(changed) | values
        given = {name: self._for_fluent(value) for name, value in known.items()}
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise errors[0]
        return str(text)

    def _for_fluent(self, value: str | float) -> str | float:
        if isinstance(value, int | float) and value < 0:
            return MINUS + self("number", figure=-value)
        return int(value) if isinstance(value, bool) else value


@cache
def translator_for(language: str) -> Translator:
    return Translator(language)
