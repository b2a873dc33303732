"""What a reader may be told of the deals that several people play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from bots.games.stories import STORIES
from bots.host import sharing
from bots.readers import member_of
from bots.wording.reader import Reader
from bots.wording.ways import ToldWay, Walker, from_whom, tell_ways, title_of
from engine.table.model import Table
from engine.ways import SharedDeal
from storage import circles, shared_deals
from storage.file.database import Db
from storage.people import Person
from storage.shared_deals import Stage, Try

LookUp = Callable[[Iterable[int]], Mapping[int, Person]]


class Progress(StrEnum):
    NEW = "new"
    BEGUN = "begun"
    PLAYED = "played"


class OnOffer(NamedTuple):
    shared: SharedDeal
    title: str
    about: str
    progress: Progress


class Comparison(NamedTuple):
    offer: OnOffer
    ways: Sequence[ToldWay]
    notes: Sequence[str]
    day_before: int | None


def progress_of(db: Db, shared: SharedDeal | None, person: int | None) -> Progress:
    if (own := shared_deals.try_of(db, shared.id, person) if shared and person else None) is None:
        return Progress.NEW
    return Progress.BEGUN if own.stage is Stage.BEGUN else Progress.PLAYED


def on_offer(db: Db, reader: Reader, shared: SharedDeal, look_up: LookUp) -> OnOffer:
    giver = member_of(look_up([shared.giver])[shared.giver]) if shared.giver else None
    title, about = title_of(reader.tr, shared), from_whom(reader, shared, giver)
    return OnOffer(shared, title, about, progress_of(db, shared, reader.person))


def still_to_try(db: Db, reader: Reader, look_up: LookUp) -> list[OnOffer]:
    """Of the deals handed to the reader's circles."""
    assert reader.person is not None
    own = circles.of_person(db, reader.person)
    handed = (shared for circle in own for shared in sharing.handed(db, circle, reader.now))
    offers = (on_offer(db, reader, shared, look_up) for shared in handed)
    return [offer for offer in offers if offer.progress is not Progress.PLAYED]


def comparison(db: Db, reader: Reader, shared: SharedDeal, look_up: LookUp) -> Comparison:
    """Raises Refused unless the reader has played it."""
    assert reader.person is not None
    _, tries, day_before = sharing.compared(db, shared, reader.person)
    ways = tell_ways(reader, STORIES[shared.game.name], shared, _walkers(tries, look_up))
    notes = [] if shared.master else ["ways-master-plays"]
    if all(each.person == reader.person for each in tries):
        notes.append("ways-alone" if circles.of_person(db, reader.person) else "ways-no-circle")
    offer = on_offer(db, reader, shared, look_up)
    return Comparison(offer, ways, [*map(reader.tr, notes)], day_before)


def played_in(
    db: Db, circle: int, day: date, look_up: LookUp
) -> tuple[SharedDeal, list[Walker]] | None:
    """That day's deal, if any of the circle's members finished it."""
    if (shared := shared_deals.of_day(db, day)) is None:
        return None
    tries = shared_deals.played_among(db, shared.id, [circle], None)
    return (shared, _walkers(tries, look_up)) if tries else None


def circles_to_hand(db: Db, table: Table, deal: int, person: int) -> list[int]:
    if sharing.why_not_hand(db, table, deal, person):
        return []
    have_it = shared_deals.circles_handed(db, table.id, deal)
    return [circle for circle in circles.of_person(db, person) if circle not in have_it]


def _walkers(tries: Sequence[Try], look_up: LookUp) -> list[Walker]:
    named = look_up(each.person for each in tries)
    return [Walker(each.person, member_of(named[each.person]), each.moves) for each in tries]
