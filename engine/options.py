"""A game's options as it declares them, and what a lobby may make of them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

OptionValue = int | bool | str
Options = Mapping[str, OptionValue]


class Option(NamedTuple):
    """A switch if its default is true, false or a word, and otherwise a number from 1."""

    name: str
    default: OptionValue | None  # with None it is left out until it is set
    offered: tuple[int, ...] = ()  # the numbers that a lobby shows
    ousts: str = ""  # another way of saying the same, which a pick puts back to its default
    # The value that turns a house rule on. One that is off is left out, so that a table or a
    # record from before the rule existed equals one made today.
    house_rule: bool | str | None = None

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool | str)

    @property
    def positions(self) -> tuple[OptionValue, OptionValue]:
        """Of a switch: off, and on."""
        if self.default is None or self.house_rule is None:
            return False, True
        return self.default, self.house_rule

    def is_on(self, options: Options) -> bool:
        return options.get(self.name) == self.positions[1]

    def setting(self, value: int) -> OptionValue:
        """What a pick's value stands for."""
        return self.positions[value] if self.is_switch else value


class Pick(NamedTuple):
    """A button of a lobby."""

    option: Option
    value: int  # for a switch, 1 to turn it on and 0 off
    is_on: bool


def with_defaults(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    known = {option.name: option for option in declared}
    values = {option.name: option.default for option in declared}
    for name, value in given.items():
        if name not in known:
            raise ValueError(f"unknown option {name[:40]!r}: the options are {', '.join(known)}")
        values[name] = _checked(known[name], value)
    return {
        name: value
        for name, value in values.items()
        if value is not None and known[name].house_rule in (None, value)
    }


def _checked(option: Option, value: object) -> OptionValue | None:
    if isinstance(option.default, bool):
        if isinstance(value, bool):
            return value
        wanted = "true or false"
    elif isinstance(option.default, str):
        if isinstance(value, str) and (word := value.strip().lower()) in option.positions:
            return word
        wanted = " or ".join(f'"{word}"' for word in option.positions)
    elif (type(value) is int and value >= 1) or (value is None and option.default is None):
        return value
    else:
        wanted = "a whole number, 1 or more"
    raise ValueError(f"option {option.name} must be {wanted}")


def picked(declared: Sequence[Option], options: Options, name: str, value: int) -> Options | None:
    """The other options stay as they are. None if a lobby offers no such thing."""
    for option in declared:
        if option.name == name and value in ((0, 1) if option.is_switch else option.offered):
            kept = {other: old for other, old in options.items() if other != option.ousts}
            return with_defaults(declared, {**kept, name: option.setting(value)})
    return None


def picks(declared: Sequence[Option], options: Options) -> list[list[Pick]]:
    """A row for each option that is no switch."""
    return [
        [Pick(o, n, picked(declared, options, o.name, n) == options) for n in o.offered]
        for o in declared
        if not o.is_switch
    ]


def switches(declared: Sequence[Option], options: Options) -> list[Pick]:
    """To a player each is a house rule. Its pick turns it the other way."""
    return [Pick(o, int(not o.is_on(options)), o.is_on(options)) for o in declared if o.is_switch]


def house_rules(declared: Sequence[Option], options: Options) -> Options:
    """The switches that are not as in the standard rules."""
    return {
        o.name: options[o.name]
        for o in declared
        if o.is_switch and options.get(o.name, o.default) != o.default
    }


def is_house_rule(declared: Sequence[Option], name: str) -> bool:
    return any(option.is_switch for option in declared if option.name == name)


def length(declared: Sequence[Option], options: Options) -> Options:
    """All but the switches."""
    return {name: value for name, value in options.items() if not is_house_rule(declared, name)}


def with_house_rules(declared: Sequence[Option], options: Options, source: Options) -> Options:
    """With every switch as in `source`, so that one that it leaves out is standard again."""
    return with_defaults(declared, {**length(declared, options), **house_rules(declared, source)})
