"""Pieces that tell how a deal or a game went: scores and fine moments."""

from collections.abc import Callable, Iterable

from bots.chat.screens.data import ScreenData
from bots.games.base import score_rows
from bots.games.screens import SCREENS
from bots.messengers.screen import Button, Line, bold
from bots.wording.translator import Translator
from engine.game import Moment

MOMENTS_TOLD = 3


def deal_scores(data: ScreenData, deal: int) -> list[Line]:
    heading = bold(data.tr("deal-over", deal=deal + 1))
    return [heading, *score_rows(data, deal), *deal_moments(data, deal)]


def deal_moments(data: ScreenData, deal: int) -> list[Line]:
    return _at_table(data, [each for each in data.table.moments if each[0] == deal], False)


def game_result(data: ScreenData) -> list[list[Line]]:
    standings = SCREENS[data.table.game.name].standings(data)
    return [standings.lines, _at_table(data, data.table.moments, data.table.deals > 1)]


def my_cards(data: ScreenData, label: str = "my-cards") -> Button:
    # Not the invite: an onlooker who follows it must not be given a seat.
    return Button(data.tr(label), url=data.reader.links.private_link(f"table{data.table.id}"))


def finest(
    tr: Translator,
    game: str,
    moments: Iterable[tuple[int, Moment]],
    name: Callable[[int, int, int], str],
    with_deals: bool,
) -> list[Line]:
    """One of each kind. `name` is asked who had a seat at a move of a deal."""
    best: dict[str, tuple[int, Moment]] = {}
    for deal, moment in sorted(moments, key=lambda each: -each[1].weight):
        best.setdefault(moment.kind, (deal, moment))
    lines: list[Line] = []
    for deal, moment in list(best.values())[:MOMENTS_TOLD]:
        doer = name(moment.seat, moment.move, deal)
        told = tr(
            f"{game}-moment-{moment.kind}",
            name=tr("stood-in", name=doer) if moment.by_stand_in else doer,
            other="" if moment.other is None else name(moment.other, moment.move, deal),
            count=moment.cards,
        )
        lines.append(tr("in-deal", deal=deal + 1, moment=told) if with_deals else told)
    return lines


def _at_table(
    data: ScreenData, moments: Iterable[tuple[int, Moment]], with_deals: bool
) -> list[Line]:
    lines = finest(data.tr, data.table.game.name, moments, data.name_at, with_deals)
    return lines[:1] if data.tight else lines
