"""What a table's buttons do in a chat, beyond what they ask of the host."""

from bots.chat.handling import nudging, practising, seating, signing_in, talking, writing
from bots.chat.handling.circle import showing
from bots.chat.handling.interaction import Interaction
from bots.chat.owed import reviews
from bots.chat.owed.outbox import row_for
from bots.chat.screens import actions as a
from bots.chat.screens.actions import Action, Menu, MenuName
from bots.chat.screens.chat_notices import PlayedFor, RecordPart, ReviewOf
from bots.chat.screens.deal_actions import PickCircle, Practise
from bots.host import looking_back, sharing
from bots.host import requests as r
from bots.host.requests import Refused
from bots.wording.notices import Remark, Say
from engine.table import lobby
from engine.table.model import Phase, Table
from engine.table.refusals import TableRule
from storage import company, tables
from storage.chat import screens
from storage.chat.screens import Redraw
from storage.reviews import Wanted

# Found on a table's own screen, and on no other message.
_ON_SCREENS = (
    *(r.Play, r.Choose, r.Queue, r.AskHint, r.NextDeal, r.Start, r.LeaveLobby),
    *(r.SendNudge, a.OpenMenu, a.PickRank, a.PickPerson),
)
_CLOSE_THEIR_MENU = (
    r.AskHint,
    r.VoteToEnd,
    r.VoteForStandIn,
    r.Remove,
    r.SayPhrase,
    r.SetTeaBreak,
    r.SendAway,
)
_OF_TALK = (
    *(MenuName.TALK, MenuName.REPORT),
    *(MenuName.WATCHERS, MenuName.WATCHER, MenuName.SEND_AWAY),
)


def press(it: Interaction, table: Table, action: r.AtTable) -> None:
    match action:
        # These may come from outside the table.
        case r.Join() | r.Watch() | r.SetNext(_, True):
            seating.sit_down(it, action)
        case r.PlayAgain():
            seating.play_again(it, table)
        case r.Decline():
            it.ask(action)
            if it.message and not screens.table_of_message(it.db, it.chat.id, it.message):
                it.turn_to(Say(Remark.DECLINED))
        case a.GetRecord(_, part):
            _send_from_history(it, table, RecordPart(part))
        case a.ShowMissed(_, page):
            _send_from_history(it, table, PlayedFor(page))
        case r.AskReview(_, deal) | a.TurnReview(_, deal):
            _review(it, table, deal, it.message if isinstance(action, a.TurnReview) else None)
        case r.ShowDeal():
            it.must_be_private()
            it.ask(action)
            it.remark(Remark.DEAL_SHOWN)
        case Practise() | r.TryAgain() | r.GiveUp():
            practising.press(it, table, action)
        case PickCircle(_, deal, page):
            it.must_be_private()
            own = looking_back.own_deal(it.db, table, deal, it.me)
            if rule := sharing.why_not_hand(it.db, table, own):
                raise Refused(rule)
            (it.turn_to if page else it.send)(action, table.id)
        case r.HandDeal():
            it.must_be_private()
            it.ask(action)
            it.turn_to(Say(Remark.DEAL_HANDED))
        case a.SayDraft():
            talking.confirm(it, action)
        case r.CallToTable() if it.belongs_here(table):
            it.ask(action)
            it.remark(Remark.OTHERS_CALLED)
        case r.KeepCompany():
            it.must_be_private()
            kept = it.ask(action).circle
            assert kept is not None
            showing.bring_here(it, kept)
        case _ if not it.belongs_here(table):
            raise Refused(TableRule.STALE if it.in_group else TableRule.NOT_SEATED)
        case a.GetLink():
            signing_in.give_link(it, table.code)
        case a.GetMessage():
            nudging.give_message(it, table)
        case _:
            table = _on_screen(it, table, action)
            if table.running:
                it.lead_to_private(table)
            # A button that posts a message has pushed the screen up.
            elsewhere = _retire_if_stray(it, action) or not it.can_pop_up
            it.show(table, Redraw.TO_BE_SEEN if elsewhere else Redraw.PRESSED)


def refresh_after_refusal(it: Interaction, action: Action | None) -> None:
    """An old press, or one that cannot be read, changes nothing but brings the screen afresh."""
    if action is None and (shown := screens.table_of_message(it.db, it.chat.id, it.message)):
        action = a.ShowTable(shown)
    if not isinstance(action, r.AtTable):
        return
    row = screens.get(it.db, action.table, it.chat.id)
    _retire_if_stray(it, action)
    if row and (table := tables.load(it.db, action.table)):
        elsewhere = row.message != it.message and not it.in_group
        it.show(table, Redraw.TO_BE_SEEN if elsewhere else Redraw.PRESSED)


def _send_from_history(it: Interaction, table: Table, notice: RecordPart | PlayedFor) -> None:
    it.must_be_private()
    if table.id not in company.history(it.db, it.me):
        raise Refused(TableRule.STALE)
    it.send(notice, table.id)


def _review(it: Interaction, table: Table, deal: int, replaces: str | None) -> None:
    it.must_be_private()
    it.ask(r.AskReview(table.id, deal))
    if screens.table_of_message(it.db, it.chat.id, replaces):
        replaces = None
    row = row_for(it.chat.id, ReviewOf(deal), table.id, thread=it.place.thread, replaces=replaces)
    if remark := reviews.promise(it.outbox, Wanted(table.id, deal, it.me), row):
        it.remark(remark)


def _on_screen(it: Interaction, table: Table, action: r.AtTable) -> Table:
    match action:
        case a.ShowTable():
            it.bring_here(table)
        case a.OpenMenu(_, name, page):
            _open_menu(it, table, Menu(name, it.me if name is MenuName.REMOVE else None, page))
        case r.Cancel() if it.menu_on(table).name is not MenuName.CANCEL:
            _open_menu(it, table, Menu(MenuName.CANCEL))  # an old button, whose question is gone
        case a.PickRank(_, decision, rank):
            seat = table.seat_of(it.me)
            if seat is None or table.seats[seat].turn.number != decision:
                raise Refused(TableRule.STALE)
            _open_menu(it, table, Menu(MenuName.COUNTS, rank))
        case a.PickPerson(_, person, to_send_away):
            name = MenuName.SEND_AWAY if to_send_away else MenuName.WATCHER
            _open_menu(it, table, Menu(name, person))
        case a.PickRecipient(_, recipient):
            _open_menu(it, table, Menu(MenuName.PHRASES, recipient))
        case a.StartWriting(_, recipient):
            writing.start(it, table, recipient)
        case r.SendNudge():
            return nudging.nudge(it, table, action)
        case _:
            return _request(it, table, action)
    return table


def _request(it: Interaction, table: Table, request: r.AtTable) -> Table:
    if isinstance(request, _CLOSE_THEIR_MENU):
        it.open_menu(table, Menu())
    elif isinstance(request, r.SetAway):
        it.show(table, Redraw.TO_BE_SEEN)  # "I'm back" is on other messages too
    elif isinstance(request, r.Report):
        it.must_be_private()
        it.open_menu(table, Menu())
        it.remark(Remark.REPORT_TAKEN)
    elif isinstance(request, r.Gesture):
        it.must_be_private()
        it.pop_up = Remark.GESTURE_MADE
        if it.menu_on(table).name:
            it.open_menu(table, Menu())
    return it.ask_at_table(request)


def _open_menu(it: Interaction, table: Table, menu: Menu) -> None:
    if menu.name in _OF_TALK:
        it.must_be_private()
    elif table.phase is not Phase.LOBBY:
        # Once the game has begun, the group's board has no menus.
        if it.in_group or menu.name is MenuName.CANCEL:
            raise Refused(TableRule.STALE)
    elif menu.name and (refusal := lobby.check_arranger(table, it.me, it.now)):
        # In private a guest may look, for the links and the explanations there.
        only_looks = menu.name in (MenuName.OPTIONS, MenuName.HOUSE_RULES) and not it.in_group
        if not (only_looks and refusal.rule is TableRule.AUTHOR_ONLY):
            raise Refused(refusal.rule)
    it.open_menu(table, menu)


def _retire_if_stray(it: Interaction, action: r.AtTable) -> bool:
    """A screen that is not on record was sent after a backup, or just before a crash."""
    if it.in_group or not it.message or not isinstance(action, _ON_SCREENS):
        return False
    row = screens.get(it.db, action.table, it.chat.id)
    stray = row is None or it.message not in (row.message, row.former_message)
    if stray:
        it.outbox.retire(it.chat.id, it.message)
    return stray
