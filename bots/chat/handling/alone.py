"""Lessons and shared deals, which are played in private wherever they are asked for."""

from dataclasses import replace

from bots.chat.handling.circle import showing
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import InPrivate
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.chat.screens.deal_actions import CompareWays
from bots.host import requests as r
from bots.host import sharing
from bots.host.requests import HostRule, Refused
from bots.messengers.protocol import Place
from bots.wording.notices import Remark
from engine.games import GAMES
from storage import circles
from storage.chat.screens import Redraw

OfOne = r.TakeLesson | r.TryDeal | CompareWays


def daily(it: Interaction) -> None:
    """The command. A group gets its circle's deals."""
    if it.in_group and (circle := showing.the_one_here(it)):
        it.send(CirclePage(circle, CirclePart.DEALS))
    else:
        ask(it, r.TryDeal())


def ask(it: Interaction, action: OfOne) -> None:
    if not it.in_group:
        _in_private(it, action)
        return
    if isinstance(action, r.TryDeal) and circles.of_group(it.db, it.chat.id):
        showing.the_one_here(it)  # so they are of the circle that it is played among
    if it.private.is_open:
        place = Place(it.private.address, is_group=False)
        _in_private(replace(it, chat=it.private, place=place, message=None), action)
        it.remark(Remark.OPENED_IN_PRIVATE)
    elif it.can_pop_up:
        it.link = it.reader.links.private_link(payload_of(action))
    else:
        it.send(InPrivate(payload_of(action)))


def read_payload(payload: str) -> OfOne | None:
    """Of a link to the private chat."""
    kind, _, rest = payload.partition("_")
    if kind == "lesson" and rest in GAMES:
        return r.TakeLesson(rest)
    if kind in ("deal", "ways") and rest.isascii() and rest.isdigit() and len(rest) <= 15:
        return r.TryDeal(int(rest)) if kind == "deal" else CompareWays(int(rest))
    return r.TryDeal() if payload == "daily" else None


def payload_of(action: OfOne) -> str:
    match action:
        case r.TakeLesson(game):
            return f"lesson_{game}"
        case CompareWays(shared):
            return f"ways_{shared}"
    return f"deal_{action.shared}" if action.shared else "daily"


def _in_private(it: Interaction, action: OfOne) -> None:
    if isinstance(action, CompareWays):
        if not sharing.has_played(it.db, sharing.find(it.db, action.shared), it.me):
            raise Refused(HostRule.PLAY_IT_FIRST)
        (it.turn_to if action.is_turn else it.send)(action)
    elif (table := it.ask(action).table) and table.running:
        it.bring_here(table, Redraw.ASKED_FOR)
    elif isinstance(action, r.TryDeal) and (
        shared := action.shared or (table and table.shared_deal)
    ):
        it.send(CompareWays(shared))
