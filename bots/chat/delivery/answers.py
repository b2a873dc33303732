"""Has the answer to a press or a command worded."""

from bots.chat.delivery import (
    admin_pages,
    circle_messages,
    club_pages,
    deal_messages,
    practice_messages,
    table_messages,
)
from bots.chat.delivery.recipient import Recipient
from bots.chat.screens import chat_notices as c
from bots.chat.screens.actions import Page
from bots.chat.screens.club import pages
from bots.chat.screens.deal_actions import CompareWays, PickCircle, Practise
from bots.chat.screens.table import notes, nudging, watching
from bots.messengers.screen import Screen
from bots.wording import notices as n
from engine.table.model import Table


def message(to: Recipient, notice: c.Notice, table: Table | None) -> Screen | None:
    """None if there is no longer anything to say."""
    match notice:
        case c.RecordPart(part) if table:
            return table_messages.record(to, table, part)
        case c.PlayedFor(page) if table:
            return table_messages.played_for(to, table, page)
        case c.ReviewOf(deal) if table:
            return table_messages.review(to, table, deal)
        case c.ShownDeal(deal, person) if table:
            return table_messages.shown_deal(to, table, deal, person)
        case CompareWays():
            return deal_messages.comparison(to, notice)
        case Practise() | c.PracticeAnswer() if table:
            return practice_messages.message(to, table, notice)
        case PickCircle() if table:
            return deal_messages.which_circle(to, notice, table)
        case c.ToPassOn() if table:
            return nudging.message(to.data_for(table))
        case n.Say(line):
            return pages.remark(to.reader.tr, line)
        case c.NotPlayed(rule, draft) if table:
            return notes.not_played(to.data_for(table), rule, draft)
        case c.AskToSay():
            return table_messages.question(to, notice, table)
        case c.OfferToWatch() if table:
            return watching.offer_to_watch(to.reader, notice, table.id)
        case c.InPrivate(payload):
            return pages.in_private(to.reader, payload)
        case _ if isinstance(notice, c.OfCircle):
            return circle_messages.message(to, notice)
        case Page():
            return club_pages.page(to, notice)
    return admin_pages.message(to, notice) if isinstance(notice, c.OfAdmins) else None
