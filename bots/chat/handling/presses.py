"""What each button does in a chat, beyond what it asks of the host."""

from bots.chat.handling import (
    admin,
    alone,
    holiday,
    practising,
    seating,
    signing_in,
    table_presses,
    talking,
    writing,
)
from bots.chat.handling.circle import buttons
from bots.chat.handling.interaction import Interaction
from bots.chat.screens import actions as a
from bots.chat.screens.actions import Action, Page, PageName
from bots.chat.screens.chat_notices import ChatRule
from bots.chat.screens.deal_actions import NextMistake
from bots.host import requests as r
from bots.host.circle_requests import InCircle
from bots.host.requests import Refused
from bots.wording.notices import Remark, Say
from engine.table.refusals import TableRule
from storage.chat import chats

_PUBLIC_PAGES = (PageName.RULES, PageName.HELP, PageName.CHRONICLE)


def handle_press(it: Interaction, action: Action | None) -> None:
    if action is None:
        raise Refused(TableRule.STALE)
    writing.stop(it)
    if isinstance(action, r.AtTable):
        table_presses.press(it, it.outbox.tx.table(action.table), action)
    elif isinstance(action, r.WatchByCode):
        seating.sit_down(it, action)
    elif isinstance(action, a.SayAtGathering):
        talking.confirm(it, action)
    elif isinstance(action, InCircle):
        buttons.press(it, action)
    elif isinstance(action, alone.OfOne):
        alone.ask(it, action)
    elif isinstance(action, NextMistake):
        it.must_be_private()
        practising.offer(it)
    elif isinstance(action, a.PickGame):
        seating.pick_game(it, action.game)
    elif isinstance(action, a.OpenPage | a.TurnPage):
        _page(it, action)
    elif isinstance(action, a.Admin):
        admin.press(it, action)
    else:
        it.must_be_private()
        _personal(it, action)


def _page(it: Interaction, action: a.OpenPage | a.TurnPage) -> None:
    name = action.page.name
    if name not in _PUBLIC_PAGES if it.in_group else name is PageName.CHRONICLE:
        raise Refused(TableRule.STALE)
    if name in (PageName.ZONE, PageName.ZONE_SETTING, PageName.SETTINGS):
        chats.set_asked_zone(it.db, it.chat.id, name is not PageName.SETTINGS)
    if isinstance(action, a.TurnPage):
        it.turn_to(action.page)
    elif it.is_repeat((name, action.page.table)):
        it.pop_up = Remark.ALREADY_HERE
    else:
        it.send(action.page)


def _personal(it: Interaction, action: r.Request | a.AnswerZone | a.DropDraft | a.GetCode) -> None:
    match action:
        case a.DropDraft(draft):
            it.take_draft(draft)
            it.turn_to(Say(Remark.NOT_SAID))
        case a.AnswerZone(zone):
            chats.set_asked_zone(it.db, it.chat.id, False)
            if zone:
                it.ask(r.SetZone(zone))
            it.turn_to(Say(Remark.ZONE_SAVED if zone else Remark.ZONE_SKIPPED))
        case r.FindTable():
            seating.sit_down(it, action)
        case r.Invite():
            it.bring_here(it.ask_at_table(action))
            it.remark(Remark.INVITATION_SENT)
        case r.Mute(_, muted):
            it.ask(action)
            it.turn_to(Say(Remark.MUTED) if muted else Page(PageName.PARTNERS))
            if not muted:
                it.remark(Remark.UNMUTED)
        case a.GetCode():
            signing_in.give_code(it)
        case r.RemoveAccount(way) if way == signing_in.own_way(it).id:
            raise Refused(ChatRule.THIS_CHAT)
        case _ if isinstance(action, r.OfAccounts):
            it.ask(action)
            it.turn_to(Page(PageName.ACCOUNTS))
        case r.SetHoliday():
            it.turn_to(holiday.ask(it, action))
        case r.MakeProfile():
            it.ask(action)
            it.turn_to(Page(PageName.PROFILE))
        case r.Forget():
            it.ask(action)
            it.forgotten = True
        case _:
            it.ask(action)
            it.turn_to(Page(PageName.SETTINGS))
