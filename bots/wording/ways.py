"""A shared deal in words: how it is offered, and the ways that people took through it."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple

from bots.wording.dates import day_and_month
from bots.wording.reader import COMPUTER, Member, Reader
from bots.wording.table.reasons import in_brief
from bots.wording.table.story import Story
from bots.wording.translator import Translator
from engine.company.portraits import club_portrait
from engine.game import Move
from engine.ways import SharedDeal, WayPlayed

MOST_IN_A_STORY = 12
_MASTERS_FACE = 4  # no club player at a table of five has it


class Walker(NamedTuple):
    person: int
    name: str
    portrait: str
    moves: Sequence[Move]


class ToldWay(NamedTuple):
    person: int | None  # None for the master
    name: str
    portrait: str
    way: WayPlayed
    parted: int | None  # the number of the move at which it leaves the reader's way
    score: str
    lines: list[str]
    is_base: bool  # the others are set against it

    @property
    def marked_name(self) -> str:
        return self.name if self.person else COMPUTER + self.name

    def is_shared(self, number: int) -> bool:
        return not self.is_base and (self.parted is None or number < self.parted)


def daily_title(tr: Translator, day: date) -> str:
    return tr("title-daily", day=day_and_month(tr, day))


def title_of(tr: Translator, shared: SharedDeal) -> str:
    game = tr(shared.game.name)
    return daily_title(tr, shared.day) if shared.day else tr("title-handed", game=game)


def from_whom(reader: Reader, shared: SharedDeal, giver: Member | None) -> str:
    tr = reader.tr
    if shared.day:
        return tr("daily-about")
    day = day_and_month(tr, datetime.fromtimestamp(shared.at, reader.zone))
    which = tr("handed-when", day=day, deal=shared.deal + 1)
    if giver is None or giver.is_forgotten:
        return f"{tr('handed-by-nobody')} {which}"
    by = tr("handed-by", name=reader.name(giver.name), you=shared.giver == reader.person)
    return f"{by} {which}"


def tell_ways(
    reader: Reader, story: Story, shared: SharedDeal, walkers: Sequence[Walker]
) -> list[ToldWay]:
    """In the order played, and then the master's. A reader with no way has the first for one."""
    tr = reader.tr.under(shared.game, shared.setup.options)
    ways: list[tuple[int | None, str, str, WayPlayed]] = [
        (person, tr("you") if person == reader.person else name, portrait, shared.way(moves))
        for person, name, portrait, moves in walkers
    ]
    if shared.master:
        ways.append(
            (None, tr("ways-master"), club_portrait(_MASTERS_FACE), shared.way(shared.master))
        )
    if not ways:
        return []
    base_person, base_name, _, base = next((w for w in ways if w[0] == reader.person), ways[0])

    def told(person: int | None, name: str, portrait: str, way: WayPlayed) -> ToldWay:
        parted = way.parting(base)
        lines = [] if person == base_person else [_parting(tr, story, way, base, base_name, parted)]
        lines += filter(None, [story.tell_ending(tr, way.last_view)])
        score = tr(f"{story.game}-ways-score", score=abs(way.score), is_gain=way.score < 0)
        return ToldWay(person, name, portrait, way, parted, score, lines, person == base_person)

    return [told(*each) for each in ways]


def groups_story(tr: Translator, shared: SharedDeal, walkers: Sequence[Walker]) -> list[str]:
    """With no card and no result, since a group holds people who have not played it."""
    told = walkers[:MOST_IN_A_STORY]
    names, ways = [walker.name for walker in told], [shared.way(walker.moves) for walker in told]
    lines = [tr("story-first", name=name) for name in names[:1]]
    for number, way in enumerate(ways[1:], 1):
        partings = [way.parting(earlier) for earlier in ways[:number]]
        parted = None if None in partings else max(each or 0 for each in partings)
        both = {"name": names[number], "other": names[partings.index(parted)]}
        if parted is None:
            lines.append(tr("story-same", **both))
        else:
            chapter = shared.game.chapter(way.deal.states[parted])
            lines.append(tr(f"{shared.game.name}-ways-together", chapter=chapter, **both))
    rest = len(walkers) - len(told)
    return [*lines, *([tr("story-more", count=rest)] if rest else [])]


def _parting(
    tr: Translator, story: Story, way: WayPlayed, base: WayPlayed, name: str, parted: int | None
) -> str:
    if parted is None:
        return tr("ways-same")
    if way.deal.moves[parted].seat != way.seat:  # they had chosen like cards of other suits
        return tr("ways-others-parted")
    where = story.tell_decision(tr, way.deal.view_before(parted))
    if parted < way.deal.first_play:
        return tr("ways-parted-at-once", where=where)
    here, there = (in_brief(tr, story, each.deal.moves[parted]) for each in (way, base))
    return tr("ways-parted", where=where, here=here, there=there, name=name, you=name == tr("you"))
