"""A finished deal: everyone's cards, and what the master makes of the reader's decisions."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bots.chat.screens.actions import ShowTable, TurnReview
from bots.chat.screens.data import COMPUTER, ScreenData
from bots.games.screens import SCREENS
from bots.host import requests as r
from bots.messengers.screen import Button, Line, Screen, bold, compose, utf16_length
from bots.pictures.scene import Dealt, Face, Hands
from bots.wording import reasons
from bots.wording.translator import Translator
from engine.game import Verdict
from engine.review import OwnDeal, PastDeal, highlights
from engine.table.model import Phase


class Review(NamedTuple):
    data: ScreenData
    own: OwnDeal
    neighbours: Sequence[int]  # the deals before and after, if the reader sat in them
    may_show: bool


class Mark(StrEnum):
    BEST = "best"
    GOOD = "good"
    UNLUCKY = "unlucky"
    TRIFLE = "trifle"  # measurably worse, but below the floor
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"

    @property
    def has_a_better(self) -> bool:
        return self in (Mark.TRIFLE, Mark.INACCURACY, Mark.MISTAKE)


class Comment(NamedTuple):
    number: int  # of the move
    mark: Mark
    title: str
    faced: str
    played: str
    answer: list[str]


def review_button(data: ScreenData, label: str = "") -> list[Button]:
    """For the deal that the view is of, if the reader sat in it."""
    table = data.table
    if not table.own_moves or table.deal is None:
        return []
    return [data.button(label or data.tr("review"), r.AskReview, table.deals - 1)]


def comments(tr: Translator, own: OwnDeal) -> tuple[dict[int, Comment], list[int]]:
    """On every decision, and the numbers of those that are worth telling."""
    best, costliest, unlucky = highlights(own.cards, own.judged)
    marks = {number: Mark(judged.verdict) for number, judged in own.judged.items()}
    marks |= {number: Mark.TRIFLE for number in costliest if marks[number] is Mark.GOOD}
    marks |= {n: mark for n, mark in ((best, Mark.BEST), (unlucky, Mark.UNLUCKY)) if n is not None}
    told = [number for number in (best, *costliest, unlucky) if number is not None]
    return {number: _comment(tr, own, number, mark) for number, mark in marks.items()}, told


def tally(tr: Translator, own: OwnDeal) -> str:
    good = sum(judged.verdict is Verdict.GOOD for judged in own.judged.values())
    return tr("review-tally", good=good, count=len(own.judged))


def title(data: ScreenData, deal: int) -> str:
    has_one = data.table.game.keeps_tally or data.table.options.get("deals") == 1
    return data.title if has_one else data.tr("review-title", title=data.title, deal=deal + 1)


def review_page(review: Review, pictured: bool) -> Screen:
    data, own, tr = review.data, review.own, review.data.tr
    each, told = comments(tr, own)
    said: list[list[Line]] = [
        [[bold(comment.title), f" · {comment.faced}"], comment.played, *comment.answer]
        for comment in (each[number] for number in told)
    ]
    heading: list[Line] = [bold(title(data, own.number)), tally(tr, own)]
    footing: list[Line] = [tr("review-about") if each else ""]
    turns = [data.button(tr("page-deal", deal=n + 1), TurnReview, n) for n in review.neighbours]
    show = [data.button(tr("show-deal"), r.ShowDeal, own.number)] if review.may_show else []
    is_seated = data.table.seat is not None and data.table.phase is not Phase.CLOSED
    rows = [
        turns,
        [*show, *([data.button(tr("page-review-back"), ShowTable)] if is_seated else [])],
    ]
    hands = _hands(data, own.number, own.cards)
    for paragraphs in ([heading, *said, footing], [heading, *said]) if pictured else ():
        screen = compose(paragraphs, rows)
        if utf16_length(screen.plain) <= data.reader.links.traits.max_caption:
            return screen._replace(scene=hands)
    return compose([heading, *_in_words(tr, hands), *said, footing], rows)


def shown_deal(data: ScreenData, deal: int, cards: PastDeal, name: str, pictured: bool) -> Screen:
    """For a group: the cards alone."""
    heading: list[Line] = [bold(title(data, deal)), data.tr("review-shown-by", name=name)]
    hands = _hands(data, deal, cards)
    if pictured:
        return compose([heading])._replace(scene=hands)
    return compose([heading, *_in_words(data.tr, hands)])


def _comment(tr: Translator, own: OwnDeal, number: int, mark: Mark) -> Comment:
    game, move, judged = own.cards.game, own.cards.moves[number], own.judged[number]
    screens, reason = SCREENS[game.name], judged.reason
    played = tr("review-played", move=screens.tell_move(tr, move))
    if mark.has_a_better:
        better = screens.tell_move(tr, judged.best)
        cost = reasons.cost(tr, game, reasons.loss_as_shown(judged))
        answer = [
            tr("review-better", move=better, cost=cost),
            *reasons.why_better(tr, game, judged),
        ]
    elif mark is Mark.UNLUCKY:
        answer = [tr("review-unlucky")]
    elif reason and reason.better != move and (why := reasons.why_better(tr, game, judged)):
        answer = [tr("review-slightly-better", move=screens.tell_move(tr, reason.better)), *why]
    else:
        answer = [reasons.why(tr, game, reason, move)] if reason else []
    if judged.best == move and reason and reason.worse != move:
        played += f" {tr('review-same')}"
    faced = screens.tell_decision(tr, own.cards.view_before(number))
    return Comment(number, mark, tr(f"review-mark-{mark}"), faced, played, answer)


def _hands(data: ScreenData, deal: int, cards: PastDeal) -> Hands:
    game, table = cards.game, data.table
    groups = [SCREENS[game.name].laid_open(each) for each in cards.before_the_play().seats]
    seats = []
    for seat, (held, score) in enumerate(zip(groups, table.results[deal], strict=True)):
        own = [n for n, move in enumerate(cards.moves) if move.seat == seat] or [0]
        ends = own[0], own[-1]  # the seat may have changed hands
        name = ", ".join(dict.fromkeys(data.name_at(seat, n, deal) for n in ends))
        faces = tuple(tuple(map(Face, group)) for group in held.values())
        is_club = all(table.holder_at(seat, n, deal).person is None for n in ends)
        note = data.tr(f"{game.name}-open-score", score=score)
        seats.append(Dealt(name.removeprefix(COMPUTER) if is_club else name, faces, note, is_club))
    return Hands(data.tr.ranks, tuple(map(data.tr, groups[0])), tuple(seats))


def _in_words(tr: Translator, hands: Hands) -> list[list[Line]]:
    def told(seat: Dealt) -> list[Line]:
        name = " · ".join(filter(None, (COMPUTER * seat.computer + seat.label, seat.note)))
        groups = (tr.cards(face.card for face in faces if face.card) for faces in seat.groups)
        return [name, " | ".join(groups)]

    return [[" | ".join(hands.headings) + ":", *(line for s in hands.seats for line in told(s))]]
