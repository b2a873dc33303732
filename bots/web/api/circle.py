"""The API's routes about circles."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2s

from pydantic_core import to_json

from bots.host import circle_requests as cr
from bots.host import codes
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.readers import circle_for, member_of
from bots.web.api import shared_deals
from bots.web.api.bodies import Body
from bots.web.api.call import ApiCall, ask
from bots.web.api.circle_bodies import CIRCLE_ACTIONS, CircleName
from bots.web.live import followers
from bots.web.views import circle as views
from bots.web.views.play_now import unstored_lobby
from bots.web.wire import circle as wire
from bots.wording.circle.data import CircleData, circle_title
from bots.wording.table.status import house_rules_line
from bots.wording.time_zones import zone_label
from engine.circle.model import MOST_MEMBERS, Circle
from engine.circle.refusals import CircleRule
from storage import bans, chronicle, circles, entrance, people, talk
from storage.file.database import Db


class _Poll(Body):
    mark: str = ""  # from the last answer


def own_circle(call: ApiCall, db: Db, me: int) -> Circle:
    if (circle := call.circle(db, me)).membership(me) is None:
        raise Refused(CircleRule.NOT_A_MEMBER)
    return circle


def own_data(call: ApiCall, db: Db, me: int) -> CircleData:
    return circle_for(db, own_circle(call, db, me), call.readers.reader(people.get(db, me)))


async def mine(call: ApiCall) -> wire.Circles:
    def work(db: Db, me: int) -> wire.Circles:
        reader, listed = call.readers.reader(people.get(db, me)), []
        for circle in circles.readable(db, circles.of_person(db, me)):
            few = people.get_all(db, first := circle.people[: views.PORTRAITS_LISTED])
            portraits = [member_of(few[person]).portrait for person in first]
            listed.append(views.listed(reader, circle, portraits, _groups(call, db, circle.id)))
        return {"circles": listed}

    return await call.read(work)


async def invitation(call: ApiCall) -> wire.CircleInvitation:
    """What someone with the link sees beside the field for their name."""

    def work(db: Db) -> wire.CircleInvitation:
        circle, code = call.circle(db, None), codes.read_circle_code(call.code) or ""
        bots = (bot for bot in call.readers.links.values() if bot.name)
        return {
            **views.sign(call.readers.reader(None, call.tr), circle, code),
            "is_full": len(circle.members) >= MOST_MEMBERS,
            "takes_guests": entrance.takes_guests(db),
            "messengers": [{"title": b.traits.title, "url": b.private_link(code)} for b in bots],
        }

    return await call.host.db.read(work)


async def found(call: ApiCall) -> wire.WholeCircle:
    def work(tx: Transaction, me: int) -> str:
        return tx.circle(ask(tx, me, cr.FoundCircle(call.parsed(CircleName).name)).circle).code

    call.code = await call.write(work)
    return await look(call)


async def join(call: ApiCall) -> wire.WholeCircle:
    def work(tx: Transaction, me: int) -> None:
        circle = call.circle(tx.db, me)
        call.parsed(Body)
        ask(tx, me, cr.JoinCircle(circle.code))

    await call.write(work)
    return await look(call)


async def leave(call: ApiCall) -> wire.WholeCircle:
    """Answers with the circle as they last knew it, less their own place in it."""

    def work(tx: Transaction, me: int) -> wire.WholeCircle:
        known = _whole(call, tx.db, me)
        call.parsed(Body)
        circle = tx.circle(ask(tx, me, cr.LeaveCircle(own_circle(call, tx.db, me).id)).circle)
        others = [member for member in known["members"] if member["id"] != me]
        return {**known, "members": others, "size": len(others), "keeper": circle.keeper, "may": []}

    return await call.write(work)


async def act(call: ApiCall, action: str) -> wire.WholeCircle:
    def work(tx: Transaction, me: int) -> None:
        for request in CIRCLE_ACTIONS[action](call, tx.db, own_circle(call, tx.db, me), me):
            ask(tx, me, request)

    await call.write(work)
    return await look(call)


async def look(call: ApiCall) -> wire.WholeCircle:
    return await call.read(lambda db, me: _whole(call, db, me))


async def poll(call: ApiCall) -> wire.CircleNews:
    """The mark is a digest of the view, so nothing is kept that a restart could lose."""

    def news(db: Db, me: int) -> wire.CircleNews:
        view = _view(call, db, own_data(call, db, me), me)
        mark = blake2s(to_json(view), digest_size=12).hexdigest()
        return {"mark": mark, "circle": None if mark == known else view}

    circle, me = await call.read(lambda db, me: (own_circle(call, db, me).id, me))
    known = call.parsed(_Poll).mark
    with call.circle_changes.awaited(circle) as change:
        if (answer := await call.read(news))["circle"]:
            return answer
        with call.limits.socket(call.address), suppress(TimeoutError):
            await asyncio.wait_for(change.wait(), followers.HOLD_SECONDS)
    if not change.is_set():
        return answer
    # A ban ends their session, after which nothing could tell them why.
    if await call.host.db.read(lambda db: bans.has(db, me)):
        raise Refused(HostRule.BANNED)
    return await call.read(news)


async def calls(call: ApiCall) -> object:
    """Only a transaction can ask the club's other clients."""
    return {"can_be_called": await call.write(lambda tx, me: tx.can_be_called(me))}


def _whole(call: ApiCall, db: Db, me: int) -> wire.WholeCircle:
    data = own_data(call, db, me)
    games: list[wire.FinishedGame] = [
        {"game": game, "at": datetime.fromtimestamp(at, UTC).isoformat(), "deals": deals}
        for game, at, deals in chronicle.outline(db, data.circle.id)
    ]
    return {**_view(call, db, data, me), "chronicle": games}


def _view(call: ApiCall, db: Db, data: CircleData, me: int) -> wire.Circle:
    circle, reader, person = data.circle, data.reader, people.get(db, me)
    muted, gathering = talk.muted_by(db, me), circle.gathering
    lobby = unstored_lobby(reader, person, circle.game, call.host.settings.level, circle.options)
    usual = reader.tr(circle.game.name), lobby.story.describe_options(lobby)
    return {
        "code": circle.code,
        "name": circle.name or reader.tr("circle-unnamed"),
        "size": len(circle.people),
        "link": reader.circle_link(circle.code),
        "you": me,
        "keeper": circle.keeper,
        "members": [{**f, "muted": f["id"] in muted} for f in views.fellows(data, circle.people)],
        "removed": views.fellows(data, circle.removed),
        "groups": _groups(call, db, circle.id),
        "proposal": _proposal(db, data),
        "muted": circle.is_muted,
        "mornings": circle.has_mornings,
        "deals": shared_deals.of_circle(db, reader, circle.id),
        "may": circle.may,
        "game": circle.game.name,
        "rules": views.rules(data),
        "about": [*filter(None, [" · ".join(filter(None, usual)), house_rules_line(lobby)])],
        "today": views.wall_time(reader, reader.now)[:10],
        "zone_label": zone_label(reader.tr, call.host.settings.zone_name(person)),
        "evening": views.evening(data, circle.evening) if circle.evening else None,
        "gathering": views.gathering(data, gathering) if gathering else None,
        "table": views.code_of(data, gathering.own_table) if gathering else None,
        "tables": views.tables(data),
        "games": len(chronicle.games_of(db, circle.id)),
    }


def _groups(call: ApiCall, db: Db, circle: int) -> list[wire.Group]:
    """A messenger may since have been switched off."""
    links = call.readers.links
    return [
        {"id": group, "messenger": links[name].traits.title if name in links else name}
        for group, name in circles.groups(db, circle).items()
    ]


def _proposal(db: Db, data: CircleData) -> wire.Proposal | None:
    if (asked := data.circle.proposal) is None:
        return None
    is_absorbed = asked.group_circle == data.circle.id
    if (other := circles.load(db, asked.into if is_absorbed else asked.group_circle)) is None:
        return None
    return {
        "other": other.id,
        "name": circle_title(data.tr, other.name),
        "size": len(other.members),
        "by": data.name_of(asked.by),
        "is_absorbed": is_absorbed,
    }
