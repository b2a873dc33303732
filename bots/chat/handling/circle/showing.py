"""Bringing a circle's screen, or a page of it, before someone in a chat."""

from contextlib import suppress

from bots.chat.handling.interaction import Interaction
from bots.chat.owed.outbox import row_for
from bots.chat.screens.chat_notices import CODEC, OfCircle
from bots.chat.screens.circle.keys import CIRCLE_PAYLOAD
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.host import circle_requests as cr
from bots.host.requests import Refused
from bots.wording.notice_codec import UnknownNotice
from bots.wording.notices import Remark
from engine.circle.model import MAX_CIRCLE_NAME_CHARS, Circle
from engine.circle.refusals import CircleRule
from engine.times import MINUTE
from storage import circles, tables
from storage.chat import in_front, screens
from storage.chat.screens import Redraw

_IN_MIND = 10 * MINUTE


def may_show(it: Interaction, circle: int) -> bool:
    if it.in_group:
        return circles.of_group(it.db, it.chat.id) == circle
    return circle in circles.of_person(it.db, it.me)


def shown_here(it: Interaction, circle_id: int) -> Circle:
    circle = it.outbox.tx.circle(circle_id)
    if not may_show(it, circle_id):
        raise Refused(CircleRule.REMOVED if it.me in circle.removed else CircleRule.NOT_A_MEMBER)
    return circle


def the_one_here(it: Interaction) -> int | None:
    """The group's, of which they become a member, or in private their only one."""
    if it.in_group:
        circle = it.outbox.tx.circle(it.ask(cr.EnterGroupCircle()).circle)
        if it.place.title and not circle.name:
            with suppress(Refused):  # it waits for its keeper
                it.ask(cr.RenameCircle(circle.id, it.place.title[:MAX_CIRCLE_NAME_CHARS]))
        return circle.id
    own = circles.of_person(it.db, it.me)
    return own[0] if len(own) == 1 else None


def show_own(it: Interaction) -> None:
    if circle := the_one_here(it):
        bring_here(it, circle, Redraw.ASKED_FOR if it.in_group else Redraw.TO_BE_SEEN)
    else:
        it.send(CirclePage(0, CirclePart.LIST))


def bring_here(it: Interaction, circle: int, reason: Redraw = Redraw.TO_BE_SEEN) -> None:
    """Its screen, to the bottom of this chat and into this topic."""
    shown_here(it, circle)
    it.outbox.show_circle(circle, it.chat.id, reason, it.place.thread)


def return_to_screen(it: Interaction, circle: int) -> None:
    """The pressed message is its screen, or a page or an old copy, which becomes its screen."""
    shown_here(it, circle)
    pressed = screens.of_message(it.db, it.chat.id, it.message)
    if not (it.message and it.can_pop_up) or (pressed and pressed.circle_id != circle):
        bring_here(it, circle)
        return
    it.outbox.show_circle(circle, it.chat.id, Redraw.PRESSED, it.place.thread)
    if pressed is None and (row := screens.of_circle(it.db, circle, it.chat.id)):
        screens.adopt(it.db, row, it.message, it.now)
        if row.message:
            it.outbox.retire(it.chat.id, row.message)


def answer_on_screen(it: Interaction, circle: int) -> None:
    """For a press on the screen itself, which may have just been sent afresh."""
    row, front = screens.of_circle(it.db, circle, it.chat.id), in_front_of_them(it)
    # Old copies that cannot be edited keep their buttons, and a new one would ring for everyone.
    may_be_old = it.in_group and it.reader.links.traits.edits_for is not None
    is_a_copy = may_be_old and front != CirclePage(circle, CirclePart.EVENING)
    if row and row.message and it.can_pop_up and (is_a_copy or it.message == row.former_message):
        it.outbox.show_circle(circle, it.chat.id, Redraw.PRESSED, it.place.thread)
    else:
        return_to_screen(it, circle)


def turn_to(it: Interaction, page: OfCircle) -> None:
    """In place of the pressed message. A group's screen is everyone's, so it stays."""
    replaces, pressed = it.message, screens.of_message(it.db, it.chat.id, it.message)
    if pressed and it.is_repeat(page) and _is_last_word(it, page):
        it.pop_up = Remark.ALREADY_HERE
        return
    if pressed and (it.in_group or pressed.circle_id is None):
        replaces = None
    elif pressed:
        screens.set_message(it.db, pressed.id, None)
    it.outbox.add(row_for(it.chat.id, page, thread=it.place.thread, replaces=replaces))


def lead_to_private(it: Interaction, circle: int) -> None:
    """The bot cannot write first, so the answer to this press opens the private chat."""
    if it.in_group and not it.private.is_open:
        it.link = it.reader.links.private_link(f"{CIRCLE_PAYLOAD}{circle}")


def is_dealt(it: Interaction, circle: int) -> bool:
    """Then their table belongs at the bottom of their chat."""
    return any(t.gathering and it.me in t.company for t in tables.of_circle(it.db, circle))


def in_front_of_them(it: Interaction) -> OfCircle | None:
    if shown := in_front.get(it.db, it.chat.id).notice:
        with suppress(UnknownNotice):
            if isinstance(page := CODEC.decode(shown.kind, shown.details), OfCircle):
                return page
    return None


def _is_last_word(it: Interaction, page: OfCircle) -> bool:
    return it.can_pop_up and in_front_of_them(it) == page


def asked_just_now(it: Interaction) -> OfCircle | None:
    """In private, if they have neither played nor been spoken to since."""
    is_next = in_front.get(it.db, it.chat.id).is_fresh and not it.in_group
    return in_front_of_them(it) if is_next and it.now - it.chat.pressed_at < _IN_MIND else None
