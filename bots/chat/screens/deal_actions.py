"""What the buttons of a shared deal, or of practice, do besides asking something of the host.

A page is both what a button asks for and the notice that answers it.
"""

from dataclasses import dataclass

from bots.host.requests import AtTable


@dataclass(frozen=True)
class CompareWays:
    shared: int
    page: int = 0
    is_turn: bool = False  # in place of the message that holds the button


@dataclass(frozen=True)
class PickCircle(AtTable):
    """To hand this deal to."""

    deal: int
    page: int = 0


@dataclass(frozen=True)
class NextMistake:
    """The first that is due."""


@dataclass(frozen=True)
class Practise(AtTable):
    """A past mistake, with the hands hidden."""

    deal: int
    number: int
    ticks: int = 0  # a bit for each card that may be chosen
    page: int = 0
