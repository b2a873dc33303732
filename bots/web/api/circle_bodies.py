"""What a member may post to a circle, and the host's requests that each comes to."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import Annotated, Self

from pydantic import AwareDatetime, BeforeValidator, JsonValue, NaiveDatetime, model_validator

from bots.host import circle_requests as cr
from bots.host.requests import HostRule, Refused
from bots.host.time_zones import zone_named
from bots.web.api.bodies import Body, OnOrOff
from bots.web.api.call import ApiCall, Model
from bots.wording.time_zones import read_zone
from engine.circle.model import Circle, Coming
from storage import people
from storage.file.database import Db

CircleAction = Callable[[ApiCall, Db, Circle, int], Iterable[cr.InCircle]]


def _from_iso(value: object) -> object:
    """Pydantic would refuse an offset such as +03, and read bare digits as seconds."""
    try:
        return datetime.fromisoformat(value.strip().upper()) if isinstance(value, str) else value
    except ValueError:
        raise ValueError("write a time in ISO 8601, as in 2027-03-19T19:00+03:00") from None


_Moment = Annotated[AwareDatetime, BeforeValidator(_from_iso)]


class CircleName(Body):
    name: str


class _Usual(Body):
    game: str | None = None
    options: dict[str, JsonValue] | None = None

    def request(self, circle: Circle) -> cr.SetUsual:
        game = circle.game if self.game is None else self.game.strip().lower()
        return cr.SetUsual(circle.id, game, self.options)


class _Evening(_Usual):
    at: _Moment | None = None
    local: NaiveDatetime | None = None  # on the clocks of its zone
    weekly: bool = False
    zone: str | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if (self.at is None) == (self.local is None):
            raise ValueError("give at, in ISO 8601 with an offset, or else local, without one")
        return self


class _Seen(Body):
    at: _Moment | None = None  # of the evening that was meant


class _Answer(_Seen):
    coming: Coming


class _Gather(Body):
    here: bool = False


class _Deal(Body):
    one_table: bool | None = None


class _Line(Body):
    line: str


class _Member(Body):
    member: int


class _MuteMember(_Member):
    on: bool


class _Group(Body):
    group: int


class _OtherCircle(Body):
    circle: str  # its code


class _Proposal(Body):
    other: int
    agreed: bool


def _plan(call: ApiCall, db: Db, circle: Circle, me: int) -> Iterator[cr.InCircle]:
    body, own = call.parsed(_Evening), call.host.settings.zone_name(people.get(db, me))
    if (zone := own if body.zone is None else read_zone(body.zone)) is None:
        raise Refused(HostRule.UNKNOWN_ZONE)
    moment = body.local.replace(tzinfo=zone_named(zone)) if body.local else body.at
    assert moment is not None
    yield body.request(circle)
    yield cr.PlanEvening(circle.id, moment.timestamp(), body.weekly, zone)


def _gather(call: ApiCall, db: Db, circle: Circle, me: int) -> Iterator[cr.InCircle]:
    yield cr.Gather(circle.id)
    if call.parsed(_Gather).here:
        yield cr.SetHere(circle.id, True)


def _join_group(call: ApiCall, db: Db, circle: Circle, me: int) -> Iterator[cr.InCircle]:
    yield cr.JoinGroup(circle.id, call.circle(db, me, call.parsed(_OtherCircle).circle).id)


def _seconds(moment: datetime | None) -> int | None:
    return int(moment.timestamp()) if moment else None


def _one(body: type[Model], request: Callable[[int, Model], cr.InCircle]) -> CircleAction:
    return lambda call, _, circle, __: [request(circle.id, call.parsed(body))]


# By the last word of the path. In each, `c` is the circle's id and `b` the body.
CIRCLE_ACTIONS: dict[str, CircleAction] = {
    "evening": _plan,
    "answer": _one(_Answer, lambda c, b: cr.AnswerEvening(c, b.coming, _seconds(b.at))),
    "skip": _one(_Seen, lambda c, b: cr.CancelEvening(c, True, _seconds(b.at))),
    "cancel": _one(_Seen, lambda c, b: cr.CancelEvening(c, False, _seconds(b.at))),
    "wake": _one(Body, lambda c, _: cr.WakeEvening(c)),
    "usual": lambda call, _, circle, __: [call.parsed(_Usual).request(circle)],
    "gather": _gather,
    "here": _one(OnOrOff, lambda c, b: cr.SetHere(c, b.on)),
    "deal": _one(_Deal, lambda c, b: cr.DealGathering(c, b.one_table)),
    "talk": _one(_Line, lambda c, b: cr.TalkAtGathering(c, b.line)),
    "end": _one(Body, lambda c, _: cr.EndGathering(c)),
    "mute": _one(OnOrOff, lambda c, b: cr.MuteCircle(c, b.on)),
    "mornings": _one(OnOrOff, lambda c, b: cr.SetMornings(c, b.on)),
    "mute-member": _one(_MuteMember, lambda c, b: cr.MuteMember(c, b.member, b.on)),
    "rename": _one(CircleName, lambda c, b: cr.RenameCircle(c, b.name)),
    "remove": _one(_Member, lambda c, b: cr.RemoveMember(c, b.member)),
    "let-back": _one(_Member, lambda c, b: cr.LetBack(c, b.member)),
    "join-group": _join_group,
    "proposal": _one(_Proposal, lambda c, b: cr.AnswerProposal(c, b.other, b.agreed)),
    "part-with-group": _one(_Group, lambda c, b: cr.PartWithGroup(c, b.group)),
}
