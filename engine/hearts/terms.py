"""The terms of a game of Hearts: how long it lasts, and its house rules."""

from enum import StrEnum
from typing import Any, NamedTuple

from engine.options import Option, Options


class Moon(StrEnum):
    ADD = "add"  # 26 to each of the others
    SUBTRACT = "subtract"  # 26 off the shooter


DECLARED = (
    Option("target", 100, offered=(100, 50), ousts="deals"),
    Option("deals", None, offered=(1, 2, 4), ousts="target"),
    Option("first_deal", None),
    Option("jack_of_diamonds", False, house_rule=True),
    Option("moon", Moon.ADD.value, house_rule=Moon.SUBTRACT.value),
    Option("passing", True, house_rule=False),
    Option("queen_breaks_hearts", False, house_rule=True),
    Option("first_trick_points", False, house_rule=True),
)
_DEFAULTS = {option.name: option.default for option in DECLARED}


class HeartsTerms(NamedTuple):
    """The options, each with its type."""

    target: int
    deals: int | None  # a short game ends after so many, whatever the totals
    first_deal: int | None  # the game begins with the pass that this deal would have
    jack_of_diamonds: bool
    moon: Moon
    passing: bool
    queen_breaks_hearts: bool
    first_trick_points: bool


def terms_of(options: Options) -> HeartsTerms:
    values: dict[str, Any] = {**_DEFAULTS, **options}
    values["moon"] = Moon(values["moon"])
    return HeartsTerms(**values)
