"""All that one reader may be told of a circle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from bots.wording.reader import Member, Reader, holder_name
from bots.wording.table.data import TableData
from bots.wording.translator import Translator
from engine.circle.view import CircleView
from engine.company.names import distinct_labels, isolated
from engine.company.talk import Spoken
from engine.table.holders import Holder


@dataclass
class CircleData:
    reader: Reader
    circle: CircleView
    members: Mapping[int, Member]  # everyone whom it names, the oldest member first
    tables: Sequence[TableData]  # its lobbies and games in play
    talk: Sequence[Spoken]  # of the gathering, for those who have come

    @property
    def tr(self) -> Translator:
        return self.reader.tr

    @property
    def title(self) -> str:
        return circle_title(self.tr, self.circle.name)

    def name_of(self, person: int) -> str:
        return self._labels[Holder(person)]

    def names_of(self, people: Sequence[int]) -> list[str]:
        """Less the forgotten."""
        return [self.name_of(person) for person in people if not self.members[person].is_forgotten]

    @cached_property
    def _labels(self) -> dict[Holder, str]:
        return labels_of(self.tr, [*map(Holder, self.members)], self.members)


def circle_title(tr: Translator, name: str) -> str:
    return isolated(name) or tr("circle-unnamed")


def labels_of(
    tr: Translator, holders: Sequence[Holder], members: Mapping[int, Member]
) -> dict[Holder, str]:
    """Names that look alike are numbered."""
    holders, gone = list(dict.fromkeys(holders)), tr("forgotten-player")
    plain = [holder_name(tr, h, members[h.person] if h.person else None, gone) for h in holders]
    return dict(zip(holders, distinct_labels(plain), strict=True))
