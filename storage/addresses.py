"""Where someone is written to outside a chat."""

from enum import StrEnum
from typing import NamedTuple


class Way(StrEnum):
    """The names are stored with their outages."""

    PUSH = "push"
    MAIL = "mail"


class Address(NamedTuple):
    way: Way
    id: int  # of the subscription, or of the account

    def __str__(self) -> str:
        return f"{'account' if self.way is Way.MAIL else 'subscription'} {self.id}"
