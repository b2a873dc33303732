"""What a member, or one of its groups, may know of a circle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.circle import gatherings, mixing, offers
from engine.circle.model import Circle, Coming, Evening, Gathering, Membership, Proposal
from engine.circle.offers import CircleOffer
from engine.game import AnyGame
from engine.options import Options
from engine.table.model import Table


class GatheringView(NamedTuple):
    began: float
    ends_at: float | None  # if nothing happens; None while a game is on
    page: int | None
    here: Sequence[int]
    came: Sequence[int]
    expected: Sequence[int]  # said Coming, and have yet to come
    waiting: Sequence[int]  # here, and in no game
    playing: Sequence[int]  # its tables with a game on
    own_table: int | None  # where the reader plays
    watched_table: int | None
    table_sizes: Sequence[int]  # if Deal were pressed now
    may_share_a_table: bool  # or one table, with one of them sitting out
    one_table: bool  # was chosen last time


class CircleView(NamedTuple):
    id: int
    code: str  # empty for a group that may hold someone who was removed
    version: int
    name: str
    game: AnyGame
    options_of: Mapping[str, Options]  # each game, as a table of it would begin
    people: Sequence[int]  # the oldest first
    keeper: int | None
    evening: Evening | None
    gathering: GatheringView | None
    # The reader's own.
    is_muted: bool
    has_mornings: bool
    coming: Coming | None
    removed: Sequence[int]  # for the keeper
    proposal: Proposal | None
    may: Sequence[CircleOffer]  # for a group, what some member may

    @property
    def options(self) -> Options:
        return self.options_of[self.game.name]

    def who_said(self, coming: Coming) -> list[int]:
        return self.evening.who_said(coming) if self.evening else []


def view_circle(
    circle: Circle, person: int | None, tables: Sequence[Table], games: Mapping[str, AnyGame]
) -> CircleView:
    """Only for a member, or with no person for a group. `tables` are the circle's own."""
    member, game, evening = circle.membership(person), games[circle.game], circle.evening
    is_keeper = member is not None and person == circle.keeper
    answer = evening.answers.get(person) if evening and person else None
    return CircleView(
        circle.id,
        circle.code if member or not circle.removed else "",
        circle.version,
        circle.name,
        game,
        {name: each.options(circle.options_for(name)) for name, each in games.items()},
        circle.people,
        circle.keeper,
        evening,
        _gathering(circle.gathering, person, tables, game) if circle.gathering else None,
        bool(member and member.is_muted),
        circle.mornings is not None,
        answer.coming if answer else None,
        circle.removed if is_keeper else (),
        circle.proposal if is_keeper else None,
        offers.offered(circle, person, tables) if person else _for_a_group(circle, tables),
    )


def _for_a_group(circle: Circle, tables: Sequence[Table]) -> list[CircleOffer]:
    """Whoever presses there becomes a member, so one stands in who has done nothing yet."""
    anyone = replace(circle, members=[*circle.members, Membership(0)])
    readers = [0]
    if gathering := circle.gathering:
        readers += offers.waiting(gathering, tables)[:1] or gathering.here[:1]
    may = {offer for person in readers for offer in offers.offered(anyone, person, tables)}
    return [offer for offer in CircleOffer if offer in may - {CircleOffer.KEEP, CircleOffer.TALK}]


def _gathering(
    gathering: Gathering, person: int | None, tables: Sequence[Table], game: AnyGame
) -> GatheringView:
    playing, waiting = offers.playing(gathering, tables), offers.waiting(gathering, tables)
    seats = game.seat_counts[-1]
    return GatheringView(
        gathering.began,
        None if playing else gathering.touched_at + gatherings.IDLE_LIFE,
        gathering.page,
        gathering.here,
        gathering.came,
        [each for each in gathering.expected if each not in gathering.came],
        waiting,
        [table.id for table in playing],
        next((table.id for table in reversed(playing) if person in table.people), None),
        next((table.id for table in reversed(playing) if table.watcher(person)), None),
        mixing.table_sizes(len(waiting), seats),
        len(waiting) == seats + 1,
        gathering.one_table,
    )
