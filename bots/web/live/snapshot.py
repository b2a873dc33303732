"""A table at one moment with all that its views are made from, and those views as JSON."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from pydantic_core import to_json

from bots.host import seating
from bots.readers import Readers, TableFacts, facts_of
from bots.web.views import table as views
from bots.web.views.surroundings import Surroundings, surroundings_of
from engine.game import Rule
from engine.table.model import Table
from engine.table.refusals import TableRule
from storage import announcements, people
from storage.announcements import Announcement
from storage.file.database import Db
from storage.people import Person


class Snapshot(NamedTuple):
    facts: TableFacts
    news: Announcement
    barred: Mapping[int, Rule | None]  # for each with no seat, why they cannot sit down
    around: Surroundings

    def serves(self, viewers: Iterable[int]) -> bool:
        return {*self.facts.table.people, *self.barred}.issuperset(viewers)


class Views(NamedTuple):
    table: Table
    encoded: dict[int, bytes]  # for each person


def snapshot_of(
    db: Db, table: Table, viewers: Collection[int], now: float, known: Mapping[int, Person]
) -> Snapshot:
    """It serves those who play or watch there, and these."""
    wanted = {*table.named, *viewers}
    facts = facts_of(db, table, known if wanted <= known.keys() else people.get_all(db, wanted))
    served = {*table.company, *viewers}
    barred = {p: _why_no_seat(db, table, p) for p in served if table.seat_of(p) is None}
    around = surroundings_of(db, table, served)
    return Snapshot(facts, announcements.latest(db, now), barred, around)


def views_of(
    snapshot: Snapshot, readers: Readers, viewers: Sequence[int], since: int | None
) -> Views:
    """The part that all may see is built and encoded once for each language."""
    (facts, news, barred, around), bots = snapshot, readers.links.values()
    own = [readers.reader(facts.people[person]) for person in viewers]
    anyone = [readers.reader(None, tr) for tr in {reader.tr for reader in own}]
    each, encoded = facts.data_for_each([*own, *anyone]) if viewers else [], {}
    for public in each[len(own) :]:
        start = to_json(views.common_view(common := views.common_part(public, since)))[:-1]
        for person, data in zip(viewers, each, strict=False):
            if data.tr is public.tr:
                view = views.own_view(data, common, bots, barred.get(person), news, around)
                encoded[person] = b",".join((start, to_json(view)[1:]))
    return Views(facts.table, encoded)


def _why_no_seat(db: Db, table: Table, person: int) -> Rule | None:
    if table.running and person in table.have_sat:
        return TableRule.SAT_BEFORE
    return seating.why_not_now(db, table, person)
