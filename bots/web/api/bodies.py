"""What may be posted to a table, and the host's requests that each comes to."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, JsonValue, model_validator

from bots.host import requests as r
from bots.host.requests import Refused, Request
from bots.web.api.call import ApiCall, Model
from engine.cards import read_card
from engine.game import Level, read_move
from engine.table.model import Pace, Table
from engine.table.refusals import TableRule

Action = Callable[[ApiCall, Table], Iterable[Request]]


def is_a_move(text: str) -> str:
    if not text.strip():
        raise ValueError('write a verb and its cards, as in "play QS"')
    read_move(f"0 {text}")
    return text


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class _Pick(Body):
    option: str
    value: int


class ArrangeBody(Body):
    pace: Pace | None = None
    options: dict[str, JsonValue] | None = None
    pick: _Pick | None = None
    level: Level | None = None
    turn_seconds: float | None = None
    club_players: int | None = None

    def requests(self, table: Table) -> Iterator[Request]:
        if self.pace:
            yield r.SetPace(table.id, self.pace)
        if self.options is not None:
            yield r.SetOptions(table.id, self.options)
        if self.pick:
            yield r.PickOption(table.id, self.pick.option, self.pick.value)
        if self.level:
            yield r.SetLevel(table.id, self.level)
        if self.turn_seconds is not None:
            yield r.SetTurnTime(table.id, self.turn_seconds)
        if self.club_players is not None:
            yield r.SetClubPlayers(table.id, self.club_players)


class NewTableBody(ArrangeBody):
    game: str
    start: bool = False
    circle: str | None = None  # its code

    def requests(self, table: Table) -> Iterator[Request]:
        yield from super().requests(table)
        if self.start:
            yield r.Start(table.id)


class OnOrOff(Body):
    on: bool


class _Leave(Body):
    mid_game: bool = False  # so that a lobby's Leave cannot reach a game that has just begun


class _Next(Body):
    deal: int | None = None  # the one that has ended, counted from 1


class _Decision(Body):
    decision: int


class _Play(_Decision):
    move: Annotated[str, AfterValidator(is_a_move)]


class _Choose(_Decision):
    card: Annotated[str, AfterValidator(lambda name: str(read_card(name)))]
    on: bool


class _Queue(_Decision):
    choice: str | None


class _Nudge(Body):
    moment: int | None = None  # from the view that was meant


class _Seat(Body):
    seat: int


class _Remove(_Seat):
    version: int  # of the view that was meant: a lobby's seats move up when someone leaves


class _Watch(Body):
    on: bool = True
    next: bool | None = None  # None leaves it as it is
    passing: bool = False

    def requests(self, table: Table) -> Iterator[Request]:
        if not self.on:
            yield r.StopWatching(table.id)
        else:
            yield r.WatchByCode(table.code, bool(self.next))
            if self.next is False:
                yield r.SetNext(table.id, False)
            if self.passing:
                yield r.PassBy(table.id)


class _Person(Body):
    person: int


class _Someone(Body):
    seat: int | None = None
    person: int | None = None  # who has no seat

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.seat is None) == (self.person is None):
            raise ValueError("give a seat or a person")
        return self


class _Mute(_Someone):
    on: bool


class _Report(_Someone):
    version: int | None = None  # as for removing, in a lobby


class _Talk(Body):
    line: str | None = None
    phrase: str | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.line is None) == (self.phrase is None):
            raise ValueError("give a line or a phrase")
        return self


class _WarmWord(_Talk):
    seat: int | None = None  # None for everyone


def _person(table: Table, seat: int) -> int:
    if seat not in range(len(table.seats)) or (person := table.seats[seat].person) is None:
        raise Refused(TableRule.STALE)
    return person


def _remove(table: Table, body: _Remove) -> Request:
    if body.version != table.version:
        raise Refused(TableRule.STALE)
    return r.Remove(table.id, _person(table, body.seat))


def _bystander(table: Table, person: int | None) -> int:
    """Strangers are known to each other only by their seats."""
    if person is None or table.strangers:
        raise Refused(TableRule.STALE)
    return person


def _mute(table: Table, body: _Mute) -> Request:
    whom = _bystander(table, body.person) if body.seat is None else _person(table, body.seat)
    return r.MuteTalk(table.id, whom, body.on)


def _report(table: Table, body: _Report) -> Request:
    """Whoever has the seat, or else had it last."""
    if body.version not in (None, table.version):
        raise Refused(TableRule.STALE)
    if body.seat is None:
        return r.Report(table.id, _bystander(table, body.person))
    seat = table.seats[body.seat] if body.seat in range(len(table.seats)) else None
    if seat is None or (accused := seat.person or seat.former) is None:
        raise Refused(TableRule.STALE)
    return r.Report(table.id, accused)


def _talk(table: Table, body: _Talk) -> Request:
    return r.Gesture(table.id, body.phrase) if body.phrase else r.Talk(table.id, body.line or "")


def _warm_word(table: Table, body: _WarmWord) -> Request:
    whom = None if body.seat is None else _person(table, body.seat)
    if body.phrase:
        return r.SayPhrase(table.id, whom, body.phrase)
    return r.SayLine(table.id, whom, body.line or "")


def _one(body: type[Model], request: Callable[[Table, Model], Request]) -> Action:
    return lambda call, table: [request(table, call.parsed(body))]


# By the last word of the path. In each, `t` is the table and `b` the body.
ACTIONS: dict[str, Action] = {
    "join": _one(Body, lambda t, _: r.JoinByCode(t.code)),
    "watch": lambda call, t: call.parsed(_Watch).requests(t),
    "send-away": _one(_Person, lambda t, b: r.SendAway(t.id, b.person)),
    "call": _one(Body, lambda t, _: r.CallToTable(t.id)),
    "keep-company": _one(Body, lambda t, _: r.KeepCompany(t.id)),
    "decline": _one(Body, lambda t, _: r.Decline(t.id)),
    "arrange": lambda call, t: call.parsed(ArrangeBody).requests(t),
    "remove": _one(_Remove, _remove),
    "keep": _one(Body, lambda t, _: r.KeepOpen(t.id)),
    "cancel": _one(Body, lambda t, _: r.Cancel(t.id)),
    "start": _one(Body, lambda t, _: r.Start(t.id)),
    "moves": _one(_Play, lambda t, b: r.Play(t.id, b.decision, read_move(f"0 {b.move}"))),
    "choose": _one(_Choose, lambda t, b: r.Choose(t.id, b.decision, read_card(b.card), b.on)),
    "queue": _one(_Queue, lambda t, b: r.Queue(t.id, b.decision, b.choice)),
    "hint": _one(_Decision, lambda t, b: r.AskHint(t.id, b.decision)),
    "next": _one(_Next, lambda t, b: r.NextDeal(t.id, (t.deals if b.deal is None else b.deal) - 1)),
    "away": _one(OnOrOff, lambda t, b: r.SetAway(t.id, b.on)),
    "tea": _one(OnOrOff, lambda t, b: r.SetTeaBreak(t.id, b.on)),
    "nudge": _one(_Nudge, lambda t, b: r.SendNudge(t.id, b.moment)),
    "end": _one(OnOrOff, lambda t, b: r.VoteToEnd(t.id, b.on)),
    "stand-in": _one(OnOrOff, lambda t, b: r.VoteForStandIn(t.id, b.on)),
    "replace": _one(_Seat, lambda t, b: r.Replace(t.id, _person(t, b.seat))),
    "leave": _one(_Leave, lambda t, b: r.Leave(t.id) if b.mid_game else r.LeaveLobby(t.id)),
    "talk": _one(_Talk, _talk),
    "mute": _one(_Mute, _mute),
    "report": _one(_Report, _report),
    "words": _one(_WarmWord, _warm_word),
    "again": _one(Body, lambda t, _: r.PlayAgain(t.id)),
}
