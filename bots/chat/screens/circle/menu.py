"""Behind a circle's Menu: its link, its members and its usual game. And a person's circles."""

from collections.abc import Sequence
from functools import partial

from bots.chat.screens import house_rules
from bots.chat.screens.actions import ShowCircle
from bots.chat.screens.buttons import (
    MOST_ROWS,
    button,
    paged,
    paged_rows,
    pages_of,
    primary,
    split_evenly,
    ticked,
)
from bots.chat.screens.circle.keys import CircleScreenData, open_on_the_page, question
from bots.chat.screens.circle_actions import (
    CirclePage,
    CirclePart,
    PickUsual,
    PlanDraft,
    StartCircle,
)
from bots.chat.screens.data import ChatReader
from bots.games.stories import STORIES
from bots.host import circle_requests as cr
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.messengers.traits import invite_links
from bots.wording.circle import lines
from bots.wording.circle.data import circle_title
from bots.wording.text import Line, Span, bold
from engine.circle.model import MOST_MEMBERS, Circle
from engine.circle.offers import CircleOffer
from engine.games import GAMES
from engine.options import picks

_CIRCLES_A_PAGE = 4


def page(data: CircleScreenData) -> Screen:
    tr, circle = data.tr, data.circle
    keys = [
        data.opens("circle-evening", CirclePart.EVENING),
        data.opens("circle-usual", CirclePart.USUAL),
        data.opens("circle-members", CirclePart.MEMBERS),
        data.opens("call-friends", CirclePart.INVITE),
    ]
    if circle.gathering:  # which has taken their place on the screen
        keys += [
            data.opens(f"circle-{part}", part) for part in (CirclePart.TABLES, CirclePart.CHRONICLE)
        ]
    if data.in_group:
        keys.append(data.opens("join-to", CirclePart.JOIN_TO))
    else:
        mute = "circle-unmute" if circle.is_muted else "circle-mute"
        keys.append(button(tr(mute), cr.MuteCircle(circle.id, not circle.is_muted)))
        keys.append(data.opens("circle-leave", CirclePart.ASK_LEAVE))
    if data.may(CircleOffer.KEEP):
        keys.append(data.opens("circle-keeper", CirclePart.KEEPER))
    room = min(data.reader.links.traits.max_buttons - 1, 2 * (MOST_ROWS - 1)) - len(keys)
    keys += [*open_on_the_page(data), data.opens("deals-button", CirclePart.DEALS)][:room]
    muted = tr("circle-is-muted") if circle.is_muted else ""
    told = [_keeper(data), _usual(data), lines.house_rules_line(data), muted]
    return compose([[data.heading], told], [*pages_of(keys, 2), [data.back()]])


def invite(data: CircleScreenData) -> Screen:
    reader, tr, code = data.reader, data.tr, data.circle.code
    if not code:
        return compose([[data.heading], [tr("circle-link-in-private")]], [[data.back()]])
    bots = sorted(reader.all_links, key=lambda bot: bot.traits != reader.links.traits)
    ways = invite_links(reader, bots, code).items()
    links: list[Line] = [[f"{title}: ", Span(link, "link", link)] for title, link in ways]
    told: list[list[Line]] = [
        [data.heading],
        [tr("circle-link-about")],
        [*links, tr("invite-code", code=code)],
    ]
    return compose(told, [[data.back()]])


def members(data: CircleScreenData) -> Screen:
    count, names = len(data.circle.people), ", ".join(data.names_of(data.circle.people))
    size = bold(data.tr("circle-members-count", count=count, most=MOST_MEMBERS))
    rows = [[data.back(CirclePart.MENU), data.opens("call-friends", CirclePart.INVITE)]]
    return compose([[data.heading], [size, names], [_keeper(data)]], rows)


def usual(data: CircleScreenData, number: int) -> Screen:
    tr, circle, game = data.tr, data.circle, data.circle.game
    games = [button(ticked(tr(g), g == game.name), PickUsual(circle.id, g)) for g in GAMES]
    options = [
        [
            button(
                ticked(STORIES[game.name].pick_label(tr, pick.option, pick.value), pick.is_on),
                PickUsual(circle.id, game.name, pick.option.name, pick.value, number),
            )
            for pick in option
        ]
        for option in picks(game.declared, circle.options)
    ]
    rows = [games, *(row for option in options for row in split_evenly(option, 3))]
    rows.append(house_rules.way_in(tr, game, CirclePage(circle.id, CirclePart.HOUSE_RULES)))
    told: list[Line] = [bold(_usual(data)), lines.house_rules_line(data), tr("circle-usual-about")]
    keys = _paged(data, rows, data.back(), CirclePart.USUAL, number)
    return compose([[data.heading], told], keys)


def usual_house_rules(data: CircleScreenData, number: int) -> Screen:
    tr, circle, game = data.tr, data.circle, data.circle.game
    rows = house_rules.switch_rows(
        tr, game, circle.options, partial(PickUsual, circle.id, game.name, page=number)
    )
    keys = _paged(data, rows, data.back(CirclePart.USUAL), CirclePart.HOUSE_RULES, number)
    title: Line = [data.heading, f" · {tr(game.name)}"]
    return compose([[title], house_rules.explained(tr, game, circle.options)], keys)


def _paged(data: CircleScreenData, rows: Rows, back: Button, part: CirclePart, number: int) -> Rows:
    most, circle = data.reader.links.traits.max_buttons, data.circle.id
    return paged_rows(data.tr, rows, [back], most, number, lambda n: CirclePage(circle, part, 0, n))


def ask_to_leave(data: CircleScreenData) -> Screen:
    circle = data.circle
    role = "last" if len(circle.people) == 1 else "keeper" if data.may(CircleOffer.KEEP) else "any"
    asked = [data.tr("circle-leave-ask", role=role)]
    return question(data, asked, "circle-leave-yes", cr.LeaveCircle(circle.id), CirclePart.MENU)


def circle_list(reader: ChatReader, own: Sequence[Circle], draft: int, number: int) -> Screen:
    """With a draft, it asks in which of them that evening is to be."""
    tr = reader.tr
    start = PlanDraft(0, draft) if draft else StartCircle(0)
    if not own:
        told = [[tr("circles-none")], [tr("circles-how")]]
        add = Button(tr("add-to-group"), url=reader.links.add_link())
        return compose(told, [[primary(tr("circle-found"), start)], [add]])
    pages = pages_of(own, _CIRCLES_A_PAGE)
    shown, more = paged(tr, pages, number, lambda n: CirclePage(0, CirclePart.LIST, draft, n))
    paragraphs: list[list[Line]] = [[tr("circles-which" if draft else "circles-heading")]]
    rows = []
    for place, circle in enumerate(shown, own.index(shown[0]) + 1):
        title, evening = f"{place}. {circle_title(tr, circle.name)}", circle.evening
        state = lines.evening_time(reader, evening) if evening and not evening.is_resting else ""
        paragraphs.append([bold(title), tr("circle-size", count=len(circle.people)), state])
        rows.append(
            [button(title, PlanDraft(circle.id, draft) if draft else ShowCircle(circle.id))]
        )
    return compose(paragraphs, [*rows, [button(tr("circle-found"), start), *more]])


def _keeper(data: CircleScreenData) -> str:
    keeper = data.circle.keeper
    return data.tr("circle-kept-by", name=data.name_of(keeper)) if keeper else ""


def _usual(data: CircleScreenData) -> str:
    tr, game = data.tr, data.circle.game
    chosen = (
        pick for row in picks(game.declared, data.circle.options) for pick in row if pick.is_on
    )
    told = [STORIES[game.name].pick_label(tr, pick.option, pick.value).lower() for pick in chosen]
    return tr("circle-usual-is", game=", ".join([tr(game.name), *told]))
