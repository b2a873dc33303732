"""What may be posted to a table, and the host's requests that each comes to."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, JsonValue, model_validator

from bots.host import requests as r
from bots.host.requests import HostRule, Refused, Request
from engine.cards import read_card
from engine.game import Level, read_move
from engine.table.model import Pace, Table
from engine.table.refusals import TableRule


def is_a_move(text: str) -> str:
    if not text.strip():
        raise ValueError('write a verb and its cards, as in "play QS"')
    read_move(f"0 {text}")
    return text


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class ActionBody(Body):
    def requests(self, table: Table) -> Iterator[Request]:
        raise NotImplementedError


class ArrangeBody(ActionBody):
    pace: Pace | None = None
    options: dict[str, JsonValue] | None = None
    level: Level | None = None
    turn_seconds: float | None = None
    club_players: int | None = None

    def requests(self, table: Table) -> Iterator[Request]:
        if self.pace:
            yield r.SetPace(table.id, self.pace)
        if self.options is not None:
            try:
                yield r.SetOptions(table.id, table.game.options(self.options))
            except ValueError:
                raise Refused(HostRule.BAD_OPTIONS) from None
        if self.level:
            yield r.SetLevel(table.id, self.level)
        if self.turn_seconds is not None:
            yield r.SetTurnTime(table.id, self.turn_seconds)
        if self.club_players is not None:
            yield r.SetClubPlayers(table.id, self.club_players)


class NewTableBody(ArrangeBody):
    game: str
    start: bool = False

    def requests(self, table: Table) -> Iterator[Request]:
        yield from super().requests(table)
        if self.start:
            yield r.Start(table.id)


class JoinBody(ActionBody):
    def requests(self, table: Table) -> Iterator[Request]:
        yield r.JoinByCode(table.code)


class LeaveBody(ActionBody):
    mid_game: bool = False  # so that a lobby's Leave cannot reach a game that has just begun

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.Leave(table.id) if self.mid_game else r.LeaveLobby(table.id)


class NextBody(ActionBody):
    deal: int | None = None  # the one that has ended, counted from 1

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.NextDeal(table.id, (table.deals if self.deal is None else self.deal) - 1)


class PlayBody(ActionBody):
    decision: int
    move: Annotated[str, AfterValidator(is_a_move)]

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.Play(table.id, self.decision, read_move(f"0 {self.move}"))


class ChooseBody(ActionBody):
    decision: int
    card: Annotated[str, AfterValidator(lambda name: str(read_card(name)))]
    on: bool

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.Choose(table.id, self.decision, read_card(self.card), self.on)


class QueueBody(ActionBody):
    decision: int
    choice: str | None

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.Queue(table.id, self.decision, self.choice)


class HintBody(ActionBody):
    decision: int

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.AskHint(table.id, self.decision)


class RemoveBody(ActionBody):
    seat: int
    version: int  # of the view that was meant: a lobby's seats move up when someone leaves

    def requests(self, table: Table) -> Iterator[Request]:
        if self.version != table.version:
            raise Refused(TableRule.STALE)
        yield r.Remove(table.id, _person(table, self.seat))


class ReplaceBody(ActionBody):
    seat: int

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.Replace(table.id, _person(table, self.seat))


class MuteBody(ActionBody):
    seat: int
    on: bool

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.MuteTalk(table.id, _person(table, self.seat), self.on)


class ReportBody(ActionBody):
    seat: int

    def requests(self, table: Table) -> Iterator[Request]:
        """Whoever has the seat, or else had it last."""
        former = table.seats[self.seat].former if self.seat in range(len(table.seats)) else None
        is_gone = former is not None and table.seats[self.seat].person is None
        yield r.Report(table.id, former if former and is_gone else _person(table, self.seat))


class TalkBody(ActionBody):
    line: str | None = None
    phrase: str | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.line is None) == (self.phrase is None):
            raise ValueError("give a line or a phrase")
        return self

    def requests(self, table: Table) -> Iterator[Request]:
        yield r.Gesture(table.id, self.phrase) if self.phrase else r.Talk(table.id, self.line or "")


class WarmWordBody(TalkBody):
    seat: int | None = None  # None for everyone

    def requests(self, table: Table) -> Iterator[Request]:
        whom = None if self.seat is None else _person(table, self.seat)
        if self.phrase:
            yield r.SayPhrase(table.id, whom, self.phrase)
        else:
            yield r.SayLine(table.id, whom, self.line or "")


def _person(table: Table, seat: int) -> int:
    if seat not in range(len(table.seats)) or (person := table.seats[seat].person) is None:
        raise Refused(TableRule.STALE)
    return person


def _plain(request: type[r.AtTable]) -> type[ActionBody]:
    class Plain(ActionBody):
        def requests(self, table: Table) -> Iterator[Request]:
            yield request(table.id)

    return Plain


def _switch(request: type[r.SetAway | r.SetTeaBreak | r.VoteToEnd]) -> type[ActionBody]:
    class Switch(ActionBody):
        on: bool

        def requests(self, table: Table) -> Iterator[Request]:
            yield request(table.id, self.on)

    return Switch


# By the last word of the path.
ACTIONS: dict[str, type[ActionBody]] = {
    "join": JoinBody,
    "decline": _plain(r.Decline),
    "arrange": ArrangeBody,
    "remove": RemoveBody,
    "keep": _plain(r.KeepOpen),
    "cancel": _plain(r.Cancel),
    "start": _plain(r.Start),
    "moves": PlayBody,
    "choose": ChooseBody,
    "queue": QueueBody,
    "hint": HintBody,
    "next": NextBody,
    "away": _switch(r.SetAway),
    "tea": _switch(r.SetTeaBreak),
    "end": _switch(r.VoteToEnd),
    "replace": ReplaceBody,
    "leave": LeaveBody,
    "talk": TalkBody,
    "mute": MuteBody,
    "report": ReportBody,
    "words": WarmWordBody,
    "again": _plain(r.PlayAgain),
}
