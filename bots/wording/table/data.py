"""All that one reader may be told of a table."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from bots.wording.table.story import Story
from bots.wording.table.story_data import StoryData
from engine.company.talk import Spoken
from engine.company.words import Word
from engine.game import Move


@dataclass(kw_only=True)
class TableData(StoryData):
    story: Story
    said: Sequence[Word] = ()
    talk: Sequence[Spoken] = ()
    muted: Set[int] = frozenset()
    unreached: Set[int] = frozenset()  # the people whom the bot cannot write to
    with_messengers: Set[int] = frozenset()  # of the nudged whom the club cannot call
    missed: Mapping[int, Sequence[Move]] = field(default_factory=dict)  # the reader's, by deal

    def line_of(self, spoken: Spoken | Word) -> str:
        phrase = spoken.phrase if isinstance(spoken, Word) else spoken.gesture
        return spoken.line or self.tr(f"phrase-{phrase}")

    @property
    def is_at_the_table(self) -> bool:
        """Whether the reader plays or watches."""
        return self.table.seat is not None or self.table.watching is not None

    @property
    def words(self) -> list[Word]:
        """Onlookers may never have been invited to the table, and get only the phrases."""
        return [word for word in self.said if self.is_at_the_table or not word.line]


def titles_of(tables: Sequence[TableData]) -> list[str]:
    """Numbered if any two are alike, as a game and its rematch always are."""
    return numbered_if_alike([data.title for data in tables])


def numbered_if_alike(titles: list[str]) -> list[str]:
    if len(set(titles)) == len(titles):
        return titles
    return [f"{number}. {title}" for number, title in enumerate(titles, 1)]
