"""What a reader may be told of the deals that several people play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from bots.games.stories import STORIES
from bots.host import sharing
from bots.readers import member_of
from bots.wording.reader import Reader, shown_name
from bots.wording.translator import Translator
from bots.wording.ways import ToldWay, Walker, from_whom, tell_ways, title_of
from engine.company.names import distinct_labels
from engine.review import OwnDeal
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


def still_to_try(db: Db, reader: Reader, today: date, look_up: LookUp) -> list[OnOffer]:
    """Yesterday's deal if they have begun it, and those handed to their circles."""
    assert reader.person is not None
    yesterdays = shared_deals.of_day(db, today - timedelta(days=1))
    begun = [yesterdays] if progress_of(db, yesterdays, reader.person) is Progress.BEGUN else []
    own = circles.of_person(db, reader.person)
    handed = (shared for circle in own for shared in sharing.handed(db, circle, reader.now))
    offers = (on_offer(db, reader, shared, look_up) for shared in (*begun, *handed) if shared)
    return [offer for offer in offers if offer.progress is not Progress.PLAYED]


def comparison(db: Db, reader: Reader, shared: SharedDeal, look_up: LookUp) -> Comparison:
    """Raises Refused unless the reader has played it."""
    assert reader.person is not None
    _, tries, among, day_before = sharing.compared(db, shared, reader.person)
    walkers = _walkers(db, reader.tr, tries, among, look_up)
    ways = tell_ways(reader, STORIES[shared.game.name], shared, walkers)
    notes = [] if shared.master else ["ways-master-plays"]
    if all(each.person == reader.person for each in tries):
        notes.append("ways-alone" if circles.of_person(db, reader.person) else "ways-no-circle")
    offer = on_offer(db, reader, shared, look_up)
    return Comparison(offer, ways, [*map(reader.tr, notes)], day_before)


def played_in(
    db: Db, tr: Translator, circle: int, day: date, look_up: LookUp
) -> tuple[SharedDeal, list[Walker]] | None:
    """That day's deal, if any of the circle's members finished it."""
    if (shared := shared_deals.of_day(db, day)) is None:
        return None
    tries = shared_deals.played_among(db, shared.id, [circle], None)
    return (shared, _walkers(db, tr, tries, [circle], look_up)) if tries else None


def circles_to_hand(db: Db, table: Table, own: OwnDeal, person: int) -> list[int]:
    if sharing.why_not_hand(db, table, own):
        return []
    have_it = shared_deals.circles_handed(db, table.id, own.number)
    return [circle for circle in circles.of_person(db, person) if circle not in have_it]


def _walkers(
    db: Db, tr: Translator, tries: Sequence[Try], among: Iterable[int], look_up: LookUp
) -> list[Walker]:
    """Alike names are numbered as in the circle, whoever has played."""
    fellows = (person for circle in circles.readable(db, among) for person in circle.people)
    known = list(dict.fromkeys([*fellows, *(each.person for each in tries)]))
    members = {person.id: member_of(person) for person in look_up(known).values()}
    labels = distinct_labels([shown_name(tr, members[person].name) for person in known])
    return [
        Walker(person, labels[known.index(person)], members[person].portrait, moves)
        for person, _, _, moves in tries
    ]
