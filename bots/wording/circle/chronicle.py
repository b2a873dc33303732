"""A page of a circle's chronicle, and its tallies, in plain lines. Nobody is ranked."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bots.wording.circle.data import labels_of
from bots.wording.dates import day_and_month
from bots.wording.reader import Member, Reader
from bots.wording.table.story import Story
from bots.wording.table.summary import finest
from bots.wording.translator import Translator
from engine.company.chronicle import ChroniclePage, Entry, Tally
from engine.table.holders import Holder

MOST_TALLIED = 12


class GameStory(NamedTuple):
    table: int
    title: str
    players: list[str]
    verdict: str
    moments: list[str]  # the finest first


class PageStory(NamedTuple):
    title: str  # its date, and what it was
    came: list[str]  # empty for a game on its own
    games: list[GameStory]


def tell_page(
    reader: Reader, page: ChroniclePage, members: Mapping[int, Member], stories: Mapping[str, Story]
) -> PageStory:
    """`members` are at least `page.people`."""
    tr, day = reader.tr, datetime.fromtimestamp(page.at, reader.zone)
    players = [holder for entry in page.entries for holder in entry.players]
    labels = labels_of(tr, [*map(Holder, page.came), *players], members)
    games = [
        _game(tr, stories[entry.game], entry, [labels[each] for each in entry.players])
        for entry in page.entries
    ]
    what = tr("chronicle-gathering") if page.gathering else games[0].title
    came = [labels[Holder(person)] for person in page.came if not members[person].is_forgotten]
    return PageStory(f"{day_and_month(tr, day)} {day.year} · {what}", came, games)


def tell_tallies(
    tr: Translator, game: str, tallies: Sequence[Tally], members: Mapping[int, Member]
) -> list[str]:
    """One for each person. Their heading is `GAME-tally-of-group`."""
    labels = labels_of(tr, [Holder(each.person) for each in tallies], members)
    return [
        tr("tally", name=labels[Holder(t.person)], lost=t.score, games=t.games) for t in tallies
    ]


def _game(tr: Translator, story: Story, entry: Entry, names: list[str]) -> GameStory:
    seated = names[: len(entry.scores)]
    moments = finest(tr, entry.game, entry.moments, lambda place, *_: names[place], entry.deals > 1)
    verdict = story.verdict(tr, seated, entry.scores)
    return GameStory(entry.table, tr(entry.game), seated, verdict, moments)
