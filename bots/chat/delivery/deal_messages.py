"""Gathers what each message about a shared deal needs, and has it worded."""

from datetime import date, timedelta

from bots import shared as told
from bots.chat.delivery.recipient import Recipient
from bots.chat.screens import ways
from bots.chat.screens.circle.keys import CircleScreenData
from bots.chat.screens.club import pages
from bots.chat.screens.deal_actions import CompareWays, PickCircle
from bots.host import looking_back, sharing
from bots.host.requests import Refused
from bots.messengers.screen import Screen
from engine.table.model import Table
from storage import circles

_FOR_A_STORY = 2  # players, unless it is asked for


def comparison(to: Recipient, asked: CompareWays) -> Screen:
    try:
        compared = told.comparison(to.db, to.reader, sharing.find(to.db, asked.shared), to.people)
    except Refused as refused:
        return pages.remark(to.reader.tr, refused.rule)
    today = sharing.today(to.readers.settings, to.reader.now)
    others = told.still_to_try(to.db, to.reader, today, to.people)
    return ways.comparison(to.reader, compared, others, asked.page, to.takes_a_rare_picture)


def which_circle(to: Recipient, pick: PickCircle, table: Table) -> Screen:
    assert to.person is not None
    own = looking_back.own_deal(to.db, table, pick.deal, to.person.id)
    to_hand = told.circles_to_hand(to.db, table, own, to.person.id)
    return ways.which_circle(to.reader.tr, pick, circles.readable(to.db, to_hand))


def of_circle(to: Recipient, data: CircleScreenData, number: int) -> Screen:
    circle, now = data.circle.id, to.reader.now
    yesterday = sharing.today(to.readers.settings, now) - timedelta(days=1)
    story = ways.story(data.tr, told.played_in(to.db, to.reader.tr, circle, yesterday, to.people))
    handed = sharing.handed(to.db, circle, now)
    offers = [told.on_offer(to.db, to.reader, shared, to.people) for shared in handed]
    return ways.of_circle(data, story, offers, bool(circles.groups(to.db, circle)), number)


def morning_story(to: Recipient, circle: int, day: int) -> Screen | None:
    played = told.played_in(to.db, to.reader.tr, circle, date.fromordinal(day), to.people)
    return ways.story(to.reader.tr, played) if played and len(played[1]) >= _FOR_A_STORY else None


def handed(to: Recipient, data: CircleScreenData, number: int) -> Screen | None:
    for shared in sharing.handed(to.db, data.circle.id, to.reader.now):
        if shared.id == number:
            return ways.handed(data, told.on_offer(to.db, to.reader, shared, to.people))
    return None
