"""What the buttons of a shared deal do besides asking something of the host.

Each is both what a button asks for and the notice that answers it.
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
