"""A game's options as it declares them, and what a lobby may make of them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Options = Mapping[str, int | bool]


class Option(NamedTuple):
    """A switch if its default is true or false, and otherwise a number from 1."""

    name: str
    default: int | bool | None  # with None it is left out until it is set
    offered: tuple[int, ...] = ()  # the numbers that a lobby shows
    ousts: str = ""  # another way of saying the same, which a pick puts back to its default

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


class Pick(NamedTuple):
    """A button of a lobby."""

    option: Option
    value: int
    is_on: bool
    options: Options  # once it is pressed


def with_defaults(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    known = {option.name: option for option in declared}
    options = {option.name: option.default for option in declared if option.default is not None}
    for name, value in given.items():
        if (option := known.get(name)) is None:
            raise ValueError(f"unknown option {name[:40]!r}: the options are {', '.join(known)}")
        if option.is_switch:
            if not isinstance(value, bool):
                raise ValueError(f"option {name} must be true or false")
        elif value is None and option.default is None:
            continue
        elif type(value) is not int or value < 1:
            raise ValueError(f"option {name} must be a whole number, 1 or more")
        options[name] = value
    return options


def picked(declared: Sequence[Option], options: Options, name: str, value: int) -> Options | None:
    """The other options stay as they are. None if a lobby offers no such thing."""
    for option in declared:
        if option.name == name and value in ((0, 1) if option.is_switch else option.offered):
            kept = {other: old for other, old in options.items() if other != option.ousts}
            return with_defaults(
                declared, {**kept, name: bool(value) if option.is_switch else value}
            )
    return None


def picks(declared: Sequence[Option], options: Options) -> list[list[Pick]]:
    """A row for each option."""

    def pick(option: Option, value: int) -> Pick:
        after = picked(declared, options, option.name, value)
        assert after is not None
        return Pick(option, value, not value if option.is_switch else after == options, after)

    return [
        [pick(o, n) for n in ([int(not options.get(o.name))] if o.is_switch else o.offered)]
        for o in declared
    ]
