"""What each of a circle's buttons does in a chat, beyond what it asks of the host."""

from dataclasses import replace

from bots.chat.handling import signing_in
from bots.chat.handling.circle import entering, planning, showing
from bots.chat.handling.interaction import Interaction
from bots.chat.screens import circle_actions as ca
from bots.chat.screens.actions import ShowCircle
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.host import circle_requests as cr
from bots.host.requests import Refused
from bots.wording.notices import Remark, Say
from engine.circle.refusals import CircleRule
from engine.games import GAMES
from engine.options import is_house_rule, picked
from engine.table.refusals import TableRule
from storage import circles
from storage.chat import screens
from storage.chat.screens import Redraw

# Only the club sends these.
_UNASKED = (CirclePart.KEEPSAKE, CirclePart.NO_CALENDAR, CirclePart.HANDED, CirclePart.STORY)
_ANSWERS = {"yes": Remark.COMING, "maybe": Remark.MAYBE_COMING, "no": Remark.NOT_COMING}


def press(it: Interaction, action: cr.InCircle) -> None:
    circle = action.circle
    match action:
        case ShowCircle() if it.can_pop_up and it.is_repeat(action):
            it.pop_up = Remark.ALREADY_HERE
        case ShowCircle(0):
            showing.show_own(it)
        case ShowCircle():
            showing.bring_here(it, circle)
        case ca.StartCircle():
            showing.turn_to(it, CirclePage(entering.found(it, None), CirclePart.RENAME))
        case CirclePage():
            _page(it, action)
        case ca.Planning(0):
            it.message = None  # the greeting stays
            planning.command(it, "")
        case ca.Planning():
            planning.turn(it, action)
        case ca.PlanAt():
            planning.plan(it, action)
        case ca.PlanDraft(_, draft):
            typed = it.take_draft(draft)
            planning.take_typed(it, circle or entering.found(it, None), typed)
        case ca.PickUsual():
            _pick_usual(it, action)
        case ca.GetCircleLink():
            signing_in.give_link(it, showing.shown_here(it, circle).code)
        case cr.JoinGroup():
            _join_group(it, action)
        case _:
            showing.shown_here(it, circle)
            _request(it, action)


def refresh_after_refusal(it: Interaction, action: cr.InCircle) -> None:
    """Where the button was on a screen, that was probably out of date."""
    is_on_screen = isinstance(action, cr.AnswerEvening | cr.SetHere | cr.DealGathering)
    if is_on_screen and showing.may_show(it, action.circle):
        showing.answer_on_screen(it, action.circle)


def _page(it: Interaction, page: CirclePage) -> None:
    if page.what is CirclePart.LIST:
        it.must_be_private()
        showing.turn_to(it, page)
        return
    showing.shown_here(it, page.circle)
    is_theirs = page.what is not CirclePart.ASK_JOIN or page.about in circles.of_person(
        it.db, it.me
    )
    if page.what in _UNASKED or not is_theirs:
        raise Refused(TableRule.STALE)
    on_screen = screens.of_message(it.db, it.chat.id, it.message)
    stays = page.what is CirclePart.CALENDAR or (on_screen and page.what is CirclePart.CHRONICLE)
    if page.what is CirclePart.SCREEN:
        showing.return_to_screen(it, page.circle)
    elif stays and it.is_repeat(page):
        it.pop_up = Remark.ALREADY_HERE
    elif page.what is CirclePart.CALENDAR:
        it.send(page)
    else:
        showing.turn_to(it, replace(page, about=it.me) if page.what is CirclePart.JOIN_TO else page)


def _request(it: Interaction, request: cr.InCircle) -> None:
    circle = request.circle
    if isinstance(request, cr.Gather | cr.SetHere | cr.DealGathering):
        _at_a_gathering(it, request)
        return
    outcome = it.ask(request)
    match request:
        case cr.AnswerEvening(_, coming):
            it.pop_up = _ANSWERS[coming] if it.in_group else None
            showing.answer_on_screen(it, circle)
        case cr.OpenCircleTable():
            assert outcome.table is not None
            if it.message:
                showing.return_to_screen(it, circle)
            it.bring_here(outcome.table)
            it.lead_to_private(outcome.table)
        case cr.LeaveCircle():
            it.turn_to(Say(Remark.LEFT_CIRCLE))
        case cr.MuteCircle():
            showing.turn_to(it, CirclePage(circle, CirclePart.MENU))
        case cr.SetMornings():
            showing.turn_to(it, CirclePage(circle, CirclePart.DEALS))
        case cr.RemoveMember() | cr.LetBack():
            it.remark(Remark.LET_BACK if isinstance(request, cr.LetBack) else Remark.LINK_RENEWED)
            showing.turn_to(it, CirclePage(circle, CirclePart.KEEPER))
        case cr.PartWithGroup():
            showing.turn_to(it, CirclePage(circle, CirclePart.GROUPS))
        case _:
            showing.return_to_screen(it, outcome.circle or circle)


def _at_a_gathering(it: Interaction, request: cr.Gather | cr.SetHere | cr.DealGathering) -> None:
    """The screen is answered first, so that a table that this brings lies below it."""
    circle = request.circle
    if it.can_pop_up:
        showing.answer_on_screen(it, circle)
    it.ask(request)
    if isinstance(request, cr.Gather):
        it.ask(cr.SetHere(circle, True))
    if not (isinstance(request, cr.SetHere) and not request.on):
        showing.lead_to_private(it, circle)
    if not it.can_pop_up:
        is_below = showing.is_dealt(it, circle) and not it.in_group
        showing.bring_here(it, circle, Redraw.CHANGED if is_below else Redraw.TO_BE_SEEN)


def _pick_usual(it: Interaction, pick: ca.PickUsual) -> None:
    circle, game, options = showing.shown_here(it, pick.circle), GAMES[pick.game], None
    if pick.option:
        present = game.options(circle.options_for(game.name))
        if circle.game == game.name:
            options = picked(game.declared, present, pick.option, pick.value)
        if options is None:
            raise Refused(TableRule.STALE)
    it.ask(cr.SetUsual(circle.id, pick.game, options))
    is_switch = pick.option and is_house_rule(game.declared, pick.option)
    part = CirclePart.HOUSE_RULES if is_switch else CirclePart.USUAL
    showing.turn_to(it, CirclePage(circle.id, part, 0, pick.page))


def _join_group(it: Interaction, request: cr.JoinGroup) -> None:
    if not it.in_group:
        raise Refused(CircleRule.NOT_A_MEMBER)
    showing.shown_here(it, request.group_circle)
    showing.the_one_here(it)
    if it.ask(request).circle == request.circle:
        showing.return_to_screen(it, request.circle)
    else:
        it.turn_to(Say(Remark.PROPOSED))
