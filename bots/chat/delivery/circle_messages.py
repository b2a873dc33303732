"""Gathers what each message about a circle needs, and has it worded."""

from collections.abc import Iterable, Sequence

from bots.chat.audience import audiences
from bots.chat.delivery import deal_messages
from bots.chat.delivery.recipient import Recipient
from bots.chat.screens.buttons import paged
from bots.chat.screens.chat_notices import OfCircle, WhichEvening
from bots.chat.screens.circle import chronicle, evening, gathering, keeping, menu, planning, tables
from bots.chat.screens.circle.keys import CircleScreenData
from bots.chat.screens.circle.message import circle_screen, framed
from bots.chat.screens.circle_actions import CirclePage, CirclePart, Planning
from bots.games.stories import STORIES
from bots.keepsake import keepsake_of
from bots.messengers.screen import Screen, compose
from bots.readers import circle_for, member_of
from bots.wording.circle.chronicle import MOST_TALLIED, tell_page, tell_tallies
from bots.wording.reader import Member
from engine.circle.offers import CircleOffer
from engine.games import GAMES
from storage import chronicle as stored_chronicle
from storage import circles
from storage.chronicle import PageNumber


def data_for(to: Recipient, circle_id: int) -> CircleScreenData | None:
    """None unless this chat is a member's, or one of its groups."""
    if (circle := circles.load(to.db, circle_id)) is None:
        return None
    if not (circle.membership(to.person.id) if to.person else _of_group(to) == circle.id):
        return None
    told = circle_for(to.db, circle, to.reader)
    to.people({*told.members, *(person for table in told.tables for person in table.members)})
    return CircleScreenData(to.reader, told.circle, told.members, told.tables, told.talk)


def message(to: Recipient, notice: OfCircle) -> Screen | None:
    if isinstance(notice, CirclePage) and notice.what is CirclePart.LIST and to.person:
        own = circles.readable(to.db, circles.of_person(to.db, to.person.id))
        return menu.circle_list(to.reader, own, notice.about, notice.page)
    if (data := data_for(to, notice.circle)) is None:
        return None
    if isinstance(notice, Planning):
        return planning.page(data, notice)
    if isinstance(notice, WhichEvening):
        return planning.which(data, notice)
    if notice.what is CirclePart.STORY:
        return deal_messages.morning_story(to, notice.circle, notice.about)
    if notice.what is CirclePart.HANDED:
        return deal_messages.handed(to, data, notice.about)
    kept = _keepers_page(to, data, notice) if data.may(CircleOffer.KEEP) else None
    # What it asked about may be gone.
    return kept or _page(to, data, notice) or framed(data, circle_screen(data))


def groups_chronicle(to: Recipient, number: int) -> Screen:
    return _chronicle(to, _of_group(to) or 0, number)


def _page(to: Recipient, data: CircleScreenData, page: CirclePage) -> Screen | None:
    match page.what:
        case CirclePart.MENU:
            return menu.page(data)
        case CirclePart.INVITE:
            return menu.invite(data)
        case CirclePart.MEMBERS:
            return menu.members(data)
        case CirclePart.USUAL:
            return menu.usual(data, page.page)
        case CirclePart.HOUSE_RULES:
            return menu.usual_house_rules(data, page.page)
        case CirclePart.ASK_LEAVE if to.person:
            return menu.ask_to_leave(data)
        case CirclePart.TABLES:
            return tables.page(data, page.page)
        case CirclePart.EVENING:
            return evening.page(data)
        case CirclePart.CALENDAR:
            return evening.calendar_message(data)
        case CirclePart.NO_CALENDAR:
            return compose([[data.tr("evening-no-calendar")], evening.paragraph(data)])
        case CirclePart.ASK_CANCEL | CirclePart.ASK_SKIP:
            return evening.ask_to_cancel(data, page.what is CirclePart.ASK_SKIP)
        case CirclePart.ASK_END:
            return gathering.ask_to_end(data)
        case CirclePart.CHRONICLE:
            return _chronicle(to, page.circle, page.page)
        case CirclePart.KEEPSAKE:
            return _keepsake(to, data, page.about)
        case CirclePart.DEALS:
            return deal_messages.of_circle(to, data, page.page)
        case CirclePart.JOIN_TO:
            return _circles_to_join(to, data, page.about)
        case CirclePart.ASK_JOIN if into := circles.load(to.db, page.about):
            return keeping.ask_to_join(data, into)
    return None


def _keepers_page(to: Recipient, data: CircleScreenData, page: CirclePage) -> Screen | None:
    assert to.person is not None
    asked = data.circle.proposal
    match page.what:
        case CirclePart.KEEPER:
            return keeping.page(data)
        case CirclePart.RENAME:
            return keeping.rename(data, bool(audiences(to.db, to.person.id, to.reader.now)))
        case CirclePart.REMOVE:
            return keeping.whom_to_remove(data, page.page)
        case CirclePart.ASK_REMOVE:
            return keeping.ask_to_remove(data, page.about)
        case CirclePart.LET_BACK:
            return keeping.whom_to_let_back(data, page.page)
        case CirclePart.GROUPS:
            return keeping.groups(data, _groups(to, page.circle))
        case CirclePart.ASK_PART if title := _groups(to, page.circle).get(page.about):
            return keeping.ask_to_part(data, page.about, title)
        case CirclePart.PROPOSAL if asked:
            for other in circles.readable(to.db, {asked.into, asked.group_circle} - {page.circle}):
                return keeping.proposal(data, other)
    return None


def _circles_to_join(to: Recipient, data: CircleScreenData, person: int) -> Screen:
    offered = [
        circle
        for circle in circles.readable(to.db, circles.of_person(to.db, person))
        if circle.keeper == person
        if to.chat.messenger not in circles.groups(to.db, circle.id).values()
    ]
    return keeping.circles_to_join(data, offered)


def _chronicle(to: Recipient, circle: int, number: int) -> Screen:
    db, reader = to.db, to.reader
    messages = _in_messages(stored_chronicle.pages_of(db, circle))
    shown, more = paged(
        reader.tr, messages, number, lambda n: CirclePage(circle, CirclePart.CHRONICLE, 0, n)
    )
    pages = [stored_chronicle.page(db, each) for each in shown]
    stories = [tell_page(reader, page, _members(to, page.people), STORIES) for page in pages]
    tallies = {}
    for name in (name for name, game in GAMES.items() if game.keeps_tally and shown is messages[0]):
        kept = stored_chronicle.tallies(db, circle, name, MOST_TALLIED)
        tallies[name] = tell_tallies(reader.tr, name, kept, _members(to, (t.person for t in kept)))
    games = len(stored_chronicle.games_of(db, circle))
    return chronicle.chronicle(reader, circle, games, stories, tallies, more)


def _in_messages(pages: Sequence[PageNumber]) -> list[list[PageNumber]]:
    """At least one, which may be empty."""
    messages: list[list[PageNumber]] = [[]]
    for page in pages:
        last = messages[-1]
        if last and (page.gathering or last[0].gathering or len(last) == chronicle.GAMES_A_MESSAGE):
            messages.append([])
        messages[-1].append(page)
    return messages


def _keepsake(to: Recipient, data: CircleScreenData, gathering_id: int) -> Screen | None:
    if (page := stored_chronicle.page_of_gathering(to.db, gathering_id)) is None:
        return None
    members = _members(to, page.people)
    screen = chronicle.keepsake(to.reader, data.title, tell_page(to.reader, page, members, STORIES))
    if not to.takes_a_rare_picture:
        return screen
    return screen._replace(scene=keepsake_of(to.reader, data.circle.name, page, members))


def _members(to: Recipient, people: Iterable[int]) -> dict[int, Member]:
    return {person.id: member_of(person) for person in to.people(people).values()}


def _groups(to: Recipient, circle: int) -> dict[int, str]:
    """Each with its messenger's title, even if that is switched off."""
    titles = {name: links.traits.title for name, links in to.readers.links.items()}
    return {group: titles.get(name, name) for group, name in circles.groups(to.db, circle).items()}


def _of_group(to: Recipient) -> int | None:
    return circles.of_group(to.db, to.chat.id)
