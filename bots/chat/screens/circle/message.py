"""A circle's one live message in a chat. What needs the reader comes first."""

from collections.abc import Sequence

from bots.chat.screens.actions import ShowCircle
from bots.chat.screens.buttons import MOST_ROWS, button, primary, split_evenly
from bots.chat.screens.circle import evening, gathering, tables
from bots.chat.screens.circle.keys import CircleScreenData, open_on_the_page
from bots.chat.screens.circle_actions import CirclePart, Planning
from bots.host import circle_requests as cr
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.circle import lines
from bots.wording.notices import CircleNews
from bots.wording.text import Line, Span, bold
from engine.circle.offers import CircleOffer
from engine.circle.step import Occasion

_OF_AN_EVENING = (Occasion.PLANNED, Occasion.ASKED, Occasion.CANCELLED, Occasion.RESTING)


def circle_screen(data: CircleScreenData, news: CircleNews | None = None) -> Screen:
    """News decides only what comes first. Its headline is put on by `framed`."""
    circle, occasion = data.circle, news.occasion if news else None
    title: Line = [data.heading, " · " + data.tr("circle-size", count=len(circle.people))]
    asked = [data.opens("proposal-open", CirclePart.PROPOSAL)] if circle.proposal else []
    rows: list[Sequence[Button]]
    if circle.gathering and occasion not in _OF_AN_EVENING:
        first, later = gathering.paragraph(data), [gathering.talk(data), evening.in_brief(data)]
        rows, below = [*gathering.rows(data)], [gathering.ways_out(data), _last_row(data)[-1:]]
    else:
        first, later = evening.paragraph(data), []
        rows, below = [*_evening_rows(data)], [_last_row(data)]
    rows, most = [row for row in (asked, *rows) if row], data.reader.links.traits.max_buttons
    room = most - sum(map(len, [*rows, *below]))
    called_to = news.about if news and occasion is Occasion.TABLE else None
    usual = lines.house_rules_line(data)
    listed, keys = tables.in_brief(data, room, called_to, usual if usual in first else "")
    paragraphs = [listed, first] if called_to else [first, listed]
    rows = [keys, *rows] if called_to else [*rows, keys]
    rows = [row for row in (*rows, *below) if row]
    if len(rows) < MOST_ROWS - 1 and sum(map(len, rows)) < most and not circle.gathering:
        rows.append(open_on_the_page(data))
    return compose([[title], *paragraphs, *later], rows)


def framed(data: CircleScreenData, screen: Screen, headline: Sequence[Line] = ()) -> Screen:
    """With what is no reason to edit it: its news, and the time where edits are spared."""
    reader = data.reader
    is_spared = reader.links.traits.calls_are_counted
    as_of: Line = [f"{data.tr('as-of')} ", reader.time(reader.now)] if is_spared else ""
    return compose([headline, [list(screen.text)], [as_of]], screen.buttons)


def news_lines(data: CircleScreenData, news: CircleNews, accounts: dict[int, str]) -> list[Line]:
    """`accounts` are of those who can be told only in this group."""
    called: list[str | Span] = []
    for person, account in accounts.items():
        called += [", " if called else "👋 ", Span(data.name_of(person), "person", account)]
    return [bold(lines.headline(data, news)), called]


def roundup(above: Screen, news: Sequence[tuple[CircleScreenData, CircleNews]]) -> Screen:
    """Below other news, where each message is a sound."""
    told: list[list[Line]] = [[data.heading, lines.headline(data, each)] for data, each in news]
    keys = [button(data.title, ShowCircle(data.circle.id)) for data, _ in news]
    return compose([[list(above.text)], *told], [*above.buttons, *split_evenly(keys, 2)])


def _evening_rows(data: CircleScreenData) -> Rows:
    tr, circle = data.tr, data.circle.id
    if data.may(CircleOffer.GATHER):
        gather = button(tr("gather-now"), cr.Gather(circle))
    else:
        gather = data.opens("to-gathering", CirclePart.SCREEN)
    if data.may(CircleOffer.ANSWER):
        return [evening.answers(data), [evening.calendar(data), gather]]
    if data.may(CircleOffer.WAKE):
        return [[primary(tr("evening-wake"), cr.WakeEvening(circle)), gather]]
    is_new = len(data.circle.people) == 1
    friends = (
        ("join-to", CirclePart.JOIN_TO) if data.in_group else ("call-friends", CirclePart.INVITE)
    )
    to_begin = [data.opens(*friends)] if is_new else []
    if data.may(CircleOffer.KEEP) and not data.circle.name:
        to_begin.append(data.opens("give-a-name", CirclePart.RENAME))
    return [[primary(tr("plan-evening"), Planning(circle)), gather], to_begin]


def _last_row(data: CircleScreenData) -> list[Button]:
    return [
        data.opens("circle-tables", CirclePart.TABLES),
        data.opens("circle-chronicle", CirclePart.CHRONICLE),
        data.opens("circle-menu", CirclePart.MENU),
    ]
