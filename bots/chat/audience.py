"""The people to whom a line typed in private could go."""

from typing import NamedTuple

from bots.host.places import dealt_at, gathered_in, places
from engine.circle.model import Circle
from engine.table.model import Phase, Table
from engine.times import MINUTE
from storage import circles, tables, talk
from storage.file.database import Db

# The talk of a game runs on into its afterword for this long.
AFTER_THE_GAME = 15 * MINUTE
# With "No" below them, and a command above, these fill VK's six rows.
MOST_OFFERED = 4
_LATEST_AFTERWORDS = 3


class TalkAudience(NamedTuple):
    """A table, or a gathering with all its tables."""

    table: Table | None  # the speaker's own. Before they are dealt they have none
    gathered: Circle | None

    @property
    def touched_at(self) -> float:
        gathering = self.gathered.gathering if self.gathered else None
        return max(each.touched_at for each in (self.table, gathering) if each)

    def is_of(self, circle: int | None) -> bool:
        return self.gathered is not None and self.gathered.id == circle


def audiences(db: Db, person: int, now: float) -> list[TalkAudience]:
    """Those of invited friends, the liveliest first."""
    mine = [audience_at(db, table) for table in _company(db, person, now)]
    found = [each for each in mine if each and not each.gathered]
    gathered = {each.gathered.id: each.gathered for each in mine if each and each.gathered}
    for circle in circles.readable(db, circles.of_person(db, person)):
        if circle.gathering and person in circle.gathering.here:
            gathered[circle.id] = circle
    for circle in gathered.values():
        assert circle.gathering is not None
        place = places(dealt_at(db, circle.id, circle.gathering.page)).get(person)
        found.append(TalkAudience(place, circle))
    return sorted(found, key=lambda each: -each.touched_at)[:MOST_OFFERED]


def audience_at(db: Db, table: Table) -> TalkAudience | None:
    gathered = gathered_in(db, table)
    has_talk = gathered or (len(table.company) > 1 and not table.strangers)
    return TalkAudience(table, gathered) if has_talk else None


def has_been_talk(db: Db, audience: TalkAudience) -> bool:
    table, gathered = audience
    said = talk.at_gathering(db, gathered.id) if gathered else []
    return any(each.line for each in said + (talk.at_table(db, table.id) if table else []))


def is_among_strangers(db: Db, person: int, now: float) -> bool:
    """Whether a line may be meant for people who cannot be told it."""
    # Those who asked for strangers may take the club players for them, but not for weeks.
    return any(
        table.strangers and (not table.alone or now - table.touched_at < AFTER_THE_GAME)
        for table in _company(db, person, now)
    )


def _company(db: Db, person: int, now: float) -> list[Table]:
    ended = tables.afterwords(db, person, alone_too=True, most=_LATEST_AFTERWORDS)
    mine = {
        table.id: table
        for table in (
            *tables.of_person(db, person),
            *tables.watched_by(db, person, finished_too=True),
            *(table for table in tables.readable(db, ended) if len(table.company) > 1),
        )
    }
    over = {t.id for t in mine.values() if t.finished_at and now - t.finished_at >= AFTER_THE_GAME}
    for table in mine.values():
        if rematch := mine.get(table.rematch or 0):
            # Of an afterword and its rematch, one will do if all who could hear are there.
            if rematch.phase is not Phase.LOBBY or set(table.company) <= set(rematch.company):
                over.add(table.id)
            elif table.id not in over and set(rematch.company) <= set(table.company):
                over.add(rematch.id)
    return [table for table in mine.values() if table.id not in over]
