"""Founding a circle and naming it, and coming to one by its link."""

from bots.chat.audience import audiences
from bots.chat.handling.circle import showing
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import ChatRule
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.host import circle_requests as cr
from bots.host.requests import Refused
from engine.company.names import tidy
from storage import circles


def command(it: Interaction, name: str) -> None:
    if not name:
        showing.show_own(it)
    elif it.in_group:
        rename(it, name)
    else:
        showing.bring_here(it, found(it, name))


def found(it: Interaction, name: str | None) -> int:
    """Asking twice founds one."""
    it.must_be_private()
    wanted = tidy(name or it.reader.tr("circle-unnamed"))
    for own in circles.readable(it.db, circles.of_person(it.db, it.me)):
        if own.name == wanted and (name or own.people == [it.me]):
            return own.id
    circle = it.ask(cr.FoundCircle(wanted)).circle
    assert circle is not None
    return circle


def join(it: Interaction, text: str) -> None:
    """In a group, the link is for the whole group."""
    circle = it.ask(cr.JoinCircle(text)).circle
    assert circle is not None
    if it.in_group and (own := showing.the_one_here(it)) and own != circle:
        it.send(CirclePage(own, CirclePart.ASK_JOIN, circle))
    else:
        showing.bring_here(it, circle)


def rename(it: Interaction, name: str) -> None:
    """The group's circle, the one in front of them, or the only one that they keep."""
    front = None if it.in_group else showing.in_front_of_them(it)
    if not (circle := (front.circle if front else None) or showing.the_one_here(it)):
        own = circles.readable(it.db, circles.of_person(it.db, it.me))
        if len(kept := [each.id for each in own if each.keeper == it.me]) != 1:
            raise Refused(ChatRule.WHICH_CIRCLE)
        (circle,) = kept
    it.ask(cr.RenameCircle(circle, name))
    showing.bring_here(it, circle)


def took_name(it: Interaction, text: str) -> bool:
    """Only from someone whom no table could hear."""
    page = showing.asked_just_now(it)
    is_asked = isinstance(page, CirclePage) and page.what is CirclePart.RENAME
    if not (is_asked and text) or audiences(it.db, it.me, it.now):
        return False
    rename(it, text)
    return True
