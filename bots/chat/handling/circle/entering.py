"""Founding a circle and naming it, and coming to one by its link."""

from contextlib import suppress

from bots.chat.audience import audiences
from bots.chat.handling.circle import showing
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.chat_notices import CODEC, ChatRule
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.host import circle_requests as cr
from bots.host.requests import Refused
from bots.wording.notice_codec import UnknownNotice
from engine.times import MINUTE
from storage import circles
from storage.chat import in_front

_PROMPT_IN_MIND = 10 * MINUTE


def command(it: Interaction, name: str) -> None:
    if not name:
        showing.show_own(it)
    elif it.in_group:
        rename(it, name)
    else:
        showing.bring_here(it, found(it, name))


def found(it: Interaction, name: str | None) -> int:
    it.must_be_private()
    circle = it.ask(cr.FoundCircle(name or it.reader.tr("circle-unnamed"))).circle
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
    front = None if it.in_group else _page_in_front(it)
    if not (circle := (front.circle if front else None) or showing.the_one_here(it)):
        own = circles.readable(it.db, circles.of_person(it.db, it.me))
        if len(kept := [each.id for each in own if each.keeper == it.me]) != 1:
            raise Refused(ChatRule.WHICH_CIRCLE)
        (circle,) = kept
    it.ask(cr.RenameCircle(circle, name))
    showing.bring_here(it, circle)


def took_name(it: Interaction, text: str) -> bool:
    """Only as the very next thing after the question, from someone whom no table could hear."""
    page = _page_in_front(it)
    if it.in_group or not (page and page.what is CirclePart.RENAME and text):
        return False
    is_next = in_front.get(it.db, it.chat.id).is_fresh
    if not is_next or it.now - it.chat.pressed_at > _PROMPT_IN_MIND:
        return False
    if audiences(it.db, it.me, it.now):
        return False
    rename(it, text)
    return True


def _page_in_front(it: Interaction) -> CirclePage | None:
    if shown := in_front.get(it.db, it.chat.id).notice:
        with suppress(UnknownNotice):
            if isinstance(page := CODEC.decode(shown.kind, shown.details), CirclePage):
                return page
    return None
