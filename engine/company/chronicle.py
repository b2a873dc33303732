"""What is remembered of a finished game once its cards are gone."""

from typing import NamedTuple

from engine.game import Moment, Scores, totals
from engine.table.holders import Holder
from engine.table.model import Table


class Entry(NamedTuple):
    table: int
    game: str
    at: float
    deals: int
    players: tuple[Holder, ...]  # by seat, and then any who left but had a moment
    scores: Scores  # of this game alone
    moments: tuple[tuple[int, Moment], ...]  # with their deal. Their seats are places in `players`


class ChroniclePage(NamedTuple):
    """A gathering's games in the order played, or one game on its own."""

    gathering: int | None
    at: float
    came: tuple[int, ...]  # to the gathering
    entries: tuple[Entry, ...]

    @property
    def people(self) -> list[int]:
        """Everyone whom it names."""
        players = (holder.person for entry in self.entries for holder in entry.players)
        return list(dict.fromkeys([*self.came, *filter(None, players)]))


class Tally(NamedTuple):
    """A person's, over a circle's games of one kind."""

    person: int
    score: int
    games: int


def entry_for(table: Table, at: float) -> Entry:
    players = [seat.holder for seat in table.seats]

    def place(seat: int, deal: int, move: int) -> int:
        if (holder := table.holder_at(seat, deal, move)) not in players:
            players.append(holder)
        return players.index(holder)

    moments = []
    for deal, moment in table.moments:
        other = None if moment.other is None else place(moment.other, deal, moment.move)
        seat = place(moment.seat, deal, moment.move)
        moments.append((deal, moment._replace(seat=seat, other=other)))
    scores = totals(table.results, len(table.seats))
    return Entry(table.id, table.game_name, at, table.deals, tuple(players), scores, tuple(moments))
