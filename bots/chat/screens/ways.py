"""A deal that several people play, in a chat: their ways, a circle's deals, and handing one on."""

from collections.abc import Sequence
from functools import partial

from bots.chat.screens.buttons import (
    button,
    paged,
    paged_rows,
    pages_of,
    primary,
    split_evenly,
    ticked,
)
from bots.chat.screens.circle.keys import CircleScreenData
from bots.chat.screens.circle_actions import CirclePage, CirclePart
from bots.chat.screens.data import ChatReader
from bots.chat.screens.deal_actions import CompareWays, PickCircle
from bots.games.stories import STORIES
from bots.host.circle_requests import SetMornings
from bots.host.requests import HandDeal, TryDeal
from bots.messengers.screen import Button, Screen, compose
from bots.pictures.scene import Stride, WayDrawn, WaysTaken
from bots.shared import Comparison, OnOffer
from bots.wording.circle.data import circle_title
from bots.wording.dates import day_and_month
from bots.wording.scores import signed
from bots.wording.table.reasons import in_brief
from bots.wording.text import Line, bold, utf16_length
from bots.wording.translator import Translator
from bots.wording.ways import ToldWay, Walker, groups_story
from engine.circle.model import Circle
from engine.ways import OwnMove, SharedDeal

_FRIENDS_A_PAGE = 2  # beside the reader and the master, who are on each
_CIRCLES_A_PAGE = 4
_MOST_OFFERED = 2


def comparison(
    reader: ChatReader, compared: Comparison, others: Sequence[OnOffer], number: int, pictured: bool
) -> Screen:
    tr, shared = reader.tr, compared.offer.shared
    friends = [told for told in compared.ways if told.person and not told.is_base]
    turn_to = partial(CompareWays, shared.id, is_turn=True)
    page, more = paged(tr, pages_of(friends, _FRIENDS_A_PAGE), number, turn_to)
    ways = [told for told in compared.ways if told in page or told not in friends]
    before = [button(tr("ways-yesterday"), CompareWays(n)) for n in [compared.day_before] if n]
    rows = [[*before, *more], *([_key(tr, offer)] for offer in others[:_MOST_OFFERED])]

    def worded(with_cards: bool) -> Screen:
        told: list[list[Line]] = [
            [
                [bold(way.marked_name), f" · {way.score}"],
                *(_cards(tr, way) * with_cards),
                *way.lines,
            ]
            for way in ways
        ]
        return compose([[bold(compared.offer.title)], *told, [*compared.notes]], rows)

    if (
        pictured
        and utf16_length((screen := worded(False)).plain) <= reader.links.traits.max_caption
    ):
        return screen._replace(scene=_picture(tr, shared, ways))
    return worded(True)


def story(tr: Translator, played: tuple[SharedDeal, list[Walker]] | None) -> Screen:
    """Of yesterday's deal, for a circle."""
    today = primary(tr("daily"), TryDeal())
    if played is None:
        return compose([[tr("story-nobody")]], [[today]])
    shared, walkers = played
    assert shared.day is not None
    title = bold(tr("story-title", day=day_and_month(tr, shared.day)))
    told: list[list[Line]] = [[title, *groups_story(tr, shared, walkers)], [tr("story-secret")]]
    return compose(told, [[button(tr("deal-played"), CompareWays(shared.id)), today]])


def of_circle(
    data: CircleScreenData,
    yesterday: Screen,
    handed: Sequence[OnOffer],
    has_groups: bool,
    number: int,
) -> Screen:
    tr, circle = data.tr, data.circle
    listed = [f"{n}. {tr(each.shared.game.name)}. {each.about}" for n, each in enumerate(handed, 1)]
    keys = [_key(tr, offer, f"{n}. ") for n, offer in enumerate(handed, 1)]
    label = ticked(tr("story-mornings"), circle.has_mornings)
    mornings = [button(label, SetMornings(circle.id, not circle.has_mornings))] * has_groups
    told: list[list[Line]] = [
        [data.heading],
        [list(yesterday.text)],
        [bold(tr("deals-handed")), *listed] if handed else [tr("deals-how-to-hand")],
    ]
    rows, most = (
        [*yesterday.buttons, *split_evenly(keys, 2), mornings],
        data.reader.links.traits.max_buttons,
    )
    turn_to = partial(CirclePage, circle.id, CirclePart.DEALS, 0)
    return compose(told, paged_rows(tr, rows, [data.back()], most, number, turn_to))


def handed(data: CircleScreenData, offer: OnOffer) -> Screen:
    key = primary(data.tr("deal-new"), TryDeal(offer.shared.id))
    compare = button(data.tr("deal-played"), CompareWays(offer.shared.id))
    told: list[list[Line]] = [[data.heading], [bold(offer.title), offer.about]]
    return compose([*told, [data.tr("deal-before-playing")]], [[key, compare]])


def which_circle(tr: Translator, pick: PickCircle, own: Sequence[Circle]) -> Screen:
    if not own:
        return compose([[tr("refused-already-handed")]])
    turn_to = partial(PickCircle, pick.table, pick.deal)
    shown, more = paged(tr, pages_of(own, _CIRCLES_A_PAGE), pick.page, turn_to)
    rows = [
        [button(circle_title(tr, circle.name), HandDeal(pick.table, pick.deal, circle.id))]
        for circle in shown
    ]
    return compose([[bold(tr("hand-which")), tr("hand-about")]], [*rows, more])


def _key(tr: Translator, offer: OnOffer, number: str = "") -> Button:
    label = number + tr(f"deal-{offer.progress}") if number else offer.title
    return button(label, TryDeal(offer.shared.id))


def _cards(tr: Translator, told: ToldWay) -> list[str]:
    way, game = told.way, told.way.deal.game.name

    def written(own: OwnMove) -> str:
        cards = tr.cards(own.cards) or in_brief(tr, STORIES[game], own.move)
        return f"{cards}\u00a0({signed(own.cost)})" if own.cost else cards

    chosen = [f"{tr(f'{game}-ways-chosen')}: {written(way.chosen)}"] if way.chosen else []
    return [*chosen, ", ".join(map(written, way.plays))]


def _picture(tr: Translator, shared: SharedDeal, ways: Sequence[ToldWay]) -> WaysTaken:
    def strides(told: ToldWay, moves: Sequence[OwnMove]) -> tuple[Stride, ...]:
        return tuple(
            Stride(cards, signed(cost) if cost else "", told.is_shared(n), n == told.parted)
            for n, _, cards, cost in moves
        )

    rows = tuple(
        WayDrawn(
            told.name,
            told.person is None,
            told.score,
            strides(told, [told.way.chosen] if told.way.chosen else []),
            strides(told, told.way.plays),
        )
        for told in ways
    )
    return WaysTaken(tr.ranks, tr(f"{shared.game.name}-ways-chosen"), rows)
