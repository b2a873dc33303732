"""One reader's view of a table, with the names of those in it: all that a story is told from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from bots.wording.dates import day_and_month
from bots.wording.reader import FORGOTTEN, Member, Reader, holder_name
from bots.wording.translator import Translator
from engine.company.names import distinct_labels
from engine.company.portraits import club_portrait
from engine.game import Offers
from engine.table.holders import Holder, Source
from engine.table.view import TableView
from engine.zones import Event, Zone, ZoneId


# Every reader needs them at every move, and they seldom change.
@lru_cache(maxsize=4096)
def _distinct(
    tr: Translator, seats: tuple[tuple[Holder, int], ...], members: tuple[Member | None, ...]
) -> dict[Holder, str]:
    plain = [
        holder_name(tr, holder, member, tr("forgotten-seat", seat=seat + 1))
        for (holder, seat), member in zip(seats, members, strict=True)
    ]
    return dict(zip(dict(seats), distinct_labels(plain), strict=True))


class Voice(StrEnum):
    """Whose a move was, to the reader. The wording selects on it."""

    YOU = "you"
    FOR_YOU = "for-you"
    OTHER = "other"


@dataclass
class StoryData:
    reader: Reader
    table: TableView
    members: Mapping[int, Member]
    tight: bool = False  # leave out what can be had in This deal, to fit a phone

    @cached_property
    def tr(self) -> Translator:
        return self.reader.tr.under(self.table.game, self.table.options)

    @cached_property
    def offers(self) -> Offers:
        return self.table.offers()

    @cached_property
    def zones(self) -> dict[ZoneId, Zone]:
        return {zone.id: zone for zone in self.table.game.zones(self.table.deal)}

    def events(self, first: int = 0) -> list[Event]:
        return self.table.game.events(self.table.deal, first)

    @cached_property
    def _labels(self) -> dict[Holder, str]:
        """Distinct, for everyone who sits here, once did, or watches."""
        seats = {Holder(s.person, s.club_name): n for n, s in enumerate(self.table.seats)}
        for handover in self.table.handovers:
            seats.setdefault(handover.former, handover.seat)
        watchers = [Holder(watcher.person) for watcher in self.table.watchers]
        for holder in (*self.table.losses_of_the_gone, *watchers):
            seats.setdefault(holder, len(seats))
        members = [None if person is None else self.members[person] for person, _ in seats]
        return _distinct(self.tr, tuple(seats.items()), tuple(members))

    @cached_property
    def names(self) -> list[str]:
        return [self._labels[Holder(seat.person, seat.club_name)] for seat in self.table.seats]

    @property
    def tally(self) -> list[tuple[str, int]]:
        """Each seat's total, and then the losses of those who have gone."""
        seated = [(self.who(seat), total) for seat, total in enumerate(self.table.totals)]
        gone = self.table.losses_of_the_gone.items()
        return [*seated, *((self._labels[holder], lost) for holder, lost in gone)]

    def name_at(self, seat: int, move: int, deal: int | None = None) -> str:
        """Of whoever had the seat then."""
        return self._labels[self.table.holder_at(seat, move, deal)]

    def voice(self, move: int) -> Voice:
        if (made := self.table.own_moves.get(move)) is None:
            return Voice.OTHER
        return Voice.YOU if made.source is Source.PRESSED else Voice.FOR_YOU

    @property
    def has_moves_made_for_them(self) -> bool:
        """Since the reader's own last."""
        return any(self.voice(n) is Voice.FOR_YOU for n in range(self.table.seen, self.table.moves))

    def mover(self, seat: int, move: int) -> str:
        """Whoever really made this move of the deal."""
        if (voice := self.voice(move)) is not Voice.OTHER:
            return self.tr(voice)
        holder = self.table.holder_at(seat, move)
        stood_in = holder.person is not None and move in self.table.club_moves
        return self.tr("stood-in", name=self._labels[holder]) if stood_in else self._labels[holder]

    def plain_name(self, seat: int) -> str:
        """For a picture, which marks a club player in its own way."""
        held = self.table.seats[seat]
        return self.names[seat] if held.person else self.tr.pick("club-names", held.club_name)

    def portrait(self, seat: int) -> str:
        """Its name. Someone who is forgotten has none."""
        held = self.table.seats[seat]
        return self.portrait_of(Holder(held.person, held.club_name))

    def portrait_of(self, holder: Holder) -> str:
        person, club_name = holder
        return self.members[person].portrait if person else club_portrait(club_name)

    def who(self, seat: int) -> str:
        return self.tr("you") if seat == self.table.seat else self.names[seat]

    def list_of(self, seats: Sequence[int]) -> str:
        return ", ".join(self.who(seat) for seat in seats)

    def name_of(self, person: int) -> str:
        if known := self._labels.get(Holder(person)):
            return known
        member = self.members.get(person, FORGOTTEN)
        return self.tr("forgotten-player") if member.is_forgotten else self.reader.name(member.name)

    @property
    def title(self) -> str:
        name = self.tr.pick("table-names", self.table.name)
        if set_deal := self.table.set_deal:
            day = day_and_month(self.tr, set_deal.day) if set_deal.day else ""
            return self.tr(f"title-{set_deal.purpose}", game=self.tr(self.table.game.name), day=day)
        return self.tr("table-title", game=self.tr(self.table.game.name), name=name)

    @property
    def away(self) -> bool:
        table = self.table
        return table.running and table.seat is not None and table.seats[table.seat].away
