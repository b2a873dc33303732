"""The terms of a round of Vändtia: its five switches."""

from typing import NamedTuple

from engine.cards import ACE
from engine.options import Option, Options

DECLARED = (
    Option("chance_card", True),
    Option("transparent_seven", True),
    Option("voluntary_take", False),
    Option("any_last_card", False, house_rule=True),
    Option("two_again", False, house_rule=True),
)


class Terms(NamedTuple):
    chance_card: bool
    transparent_seven: bool
    voluntary_take: bool
    any_last_card: bool
    two_again: bool

    @property
    def barred_last(self) -> tuple[int, ...]:
        """The ranks that nobody goes out on."""
        return () if self.any_last_card else (2, 10, ACE)


def terms_of(options: Options) -> Terms:
    return Terms(**{o.name: bool(options.get(o.name, o.default)) for o in DECLARED})
