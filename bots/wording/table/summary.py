"""Pieces that tell how a deal or a game went: scores and fine moments."""

from collections.abc import Callable, Iterable

from bots.wording.table.data import TableData
from bots.wording.table.story import score_rows
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.game import Moment

MOMENTS_TOLD = 3
DEALS_A_PAGE = 20


def deal_scores(data: TableData, deal: int) -> list[Line]:
    heading = bold(data.tr("deal-over", deal=deal + 1))
    return [heading, *score_rows(data, deal), *deal_moments(data, deal)]


def deal_moments(data: TableData, deal: int) -> list[str]:
    return _at_table(data, [each for each in data.table.moments if each[0] == deal], False)


def game_moments(data: TableData) -> list[str]:
    """A lesson's were set up, and would crowd out its last word."""
    return [] if data.table.lesson else _at_table(data, data.table.moments, data.table.deals > 1)


def game_result(data: TableData) -> list[list[Line]]:
    return [data.story.standings(data).lines, [*game_moments(data)]]


def finest(
    tr: Translator,
    game: str,
    moments: Iterable[tuple[int, Moment]],
    name: Callable[[int, int, int], str],
    with_deals: bool,
    at_table: bool = False,
) -> list[str]:
    """One of each kind. `name` is asked who had a seat at a move of a deal.

    A chronicle does not know a game's house rules, so only `at_table` may a moment tell its points.
    """
    best: dict[str, tuple[int, Moment]] = {}
    for deal, moment in sorted(moments, key=lambda each: -each[1].weight):
        best.setdefault(moment.kind, (deal, moment))
    lines = []
    for deal, moment in list(best.values())[:MOMENTS_TOLD]:
        doer = name(moment.seat, moment.move, deal)
        told = tr(
            f"{game}-moment-{moment.kind}",
            name=tr("stood-in", name=doer) if moment.by_stand_in else doer,
            other="" if moment.other is None else name(moment.other, moment.move, deal),
            count=moment.cards,
            at_table=at_table,
        )
        lines.append(tr("in-deal", deal=deal + 1, moment=told) if with_deals else told)
    return lines


def _at_table(
    data: TableData, moments: Iterable[tuple[int, Moment]], with_deals: bool
) -> list[str]:
    lines = finest(data.tr, data.table.game.name, moments, data.name_at, with_deals, at_table=True)
    return lines[:1] if data.tight else lines


def missed_lines(data: TableData) -> list[str]:
    tr, story = data.tr, data.story
    return [
        tr("in-deal", deal=deal + 1, moment=", ".join(story.tell_move(tr, m) for m in moves))
        for deal, moves in data.missed.items()
        if moves
    ]


def missed_deals(data: TableData) -> list[Line]:
    """The latest. Their history has them all."""
    deals = missed_lines(data)
    untold = len(deals[:-DEALS_A_PAGE])
    earlier = data.tr("missed-earlier", count=untold) if untold else ""
    return [data.tr("missed"), earlier, *deals[untold:]]
