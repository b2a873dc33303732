"""All that mail and push do not share: whose addresses they know, their words, and the sending."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from bots.faults import Fault
from bots.host.transaction import Transaction
from bots.wording import notices as n
from bots.wording.circle.data import CircleData
from bots.wording.reader import Reader
from bots.wording.table.data import TableData
from storage.addresses import Way
from storage.file.database import Db

Message = TypeVar("Message")


class Addressee(NamedTuple):
    person: int
    service: str  # that carries their messages, and may fail for all its people at once
    takes_news: bool = True
    # Until then a refusal is final, or a made-up address would stop its owner's clock at will.
    has_worked: bool = True


class Contents(NamedTuple):
    """All of it is still true, and it is never empty."""

    reader: Reader
    remarks: Sequence[n.Remark]
    of_tables: Sequence[tuple[TableData, n.TableNews]]
    of_circles: Sequence[tuple[CircleData, Sequence[n.CircleNews]]]
    removed_from: Sequence[str]  # the circles' names
    is_needed: bool
    is_brief: bool  # it will soon be of no use


class Carrier(Protocol[Message]):
    way: Way
    is_quick: bool  # enough for live play, and it sends to many at once
    first_retry: float
    # After so long an address is given up, or its owner's friends would wait for ever.
    patience: Mapping[Fault, float]

    def addresses(self, db: Db, people: Collection[int]) -> Mapping[int, Sequence[int]]:
        """For each who has any, those that are to be told."""

    def addressee(self, db: Db, address: int) -> Addressee | None: ...

    def word(self, db: Db, address: int, contents: Contents) -> Message: ...

    async def send(self, message: Message) -> None:
        """Raises NotSent."""

    def note_sent(self, db: Db, message: Message) -> None: ...

    def give_up(self, tx: Transaction, message: Message) -> bool:
        """Its address then calls nobody until they say so again. False if it has been replaced."""
