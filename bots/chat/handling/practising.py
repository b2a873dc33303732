"""Past mistakes, tried again in a private chat by buttons or in words."""

from contextlib import suppress

from bots.chat.handling import typed_moves
from bots.chat.handling.interaction import Interaction
from bots.chat.screens.actions import Page, PageName
from bots.chat.screens.chat_notices import CODEC, PracticeAnswer
from bots.chat.screens.deal_actions import Practise
from bots.games.screens import SCREENS
from bots.host import looking_back
from bots.host import requests as r
from bots.host.requests import Refused
from bots.wording.notice_codec import UnknownNotice
from bots.wording.notices import Remark, Say
from engine.game import Refusal, Verdict
from engine.table.model import Table
from engine.table.refusals import TableRule
from storage import tables
from storage.chat import in_front


def offer(it: Interaction) -> None:
    if due := looking_back.to_practise(it.db, it.me, it.now):
        table, own, number = due[0]
        it.send(Practise(table.id, own.number, number), table.id)
    else:
        it.send(Say(Remark.NO_PRACTICE))


def press(it: Interaction, table: Table, action: Practise | r.TryAgain | r.GiveUp) -> None:
    it.must_be_private()
    if isinstance(action, Practise):
        if action.number not in looking_back.own_deal(it.db, table, action.deal, it.me).judged:
            raise Refused(TableRule.STALE)
        it.turn_to(action, table.id)
        return
    it.ask(action)
    if isinstance(action, r.GiveUp):
        it.send(PracticeAnswer(action.deal, action.number), table.id)


def took_move(it: Interaction, text: str) -> bool:
    """A move typed under a mistake is for that, and must never be played at a table."""
    front = in_front.get(it.db, it.chat.id)
    if (asked := _asked(front)) is None:
        return False
    table = it.outbox.tx.table(asked.table)
    view = looking_back.own_deal(it.db, table, asked.deal, it.me).cards.view_before(asked.number)
    move, mine = SCREENS[table.game_name].read_move(text, view), tables.of_person(it.db, it.me)
    is_for_a_table = typed_moves.is_move(it, text, mine)
    if is_for_a_table and (move is None or not front.is_fresh):
        it.send(Page(PageName.WHICH_TABLE))
    elif isinstance(move, Refusal):
        raise Refused(move.rule)
    elif move:
        it.ask(r.TryAgain(table.id, asked.deal, asked.number, move))
    return is_for_a_table or move is not None


def _asked(front: in_front.InFront) -> Practise | None:
    """The mistake whose right answer is still wanted."""
    if front.notice and front.notice.table_id:
        with suppress(UnknownNotice):
            match CODEC.decode(front.notice.kind, front.notice.details):
                case Practise() as asked:
                    return asked
                case PracticeAnswer(deal, number, _, judged) if judged:
                    is_open = judged.verdict is not Verdict.GOOD
                    return Practise(front.notice.table_id, deal, number) if is_open else None
    return None
