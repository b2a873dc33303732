"""A finished deal: everyone's cards, and what the master makes of the reader's decisions."""

from bots.chat.screens.actions import ShowTable, TurnReview
from bots.chat.screens.data import ScreenData
from bots.chat.screens.deal_actions import PickCircle
from bots.host import requests as r
from bots.messengers.screen import Button, Screen, compose
from bots.pictures.scene import Face, Hands, OpenSeat
from bots.wording.reader import COMPUTER
from bots.wording.scores import signed
from bots.wording.table.review import Comment, DealReview, comments, review_tally, review_title
from bots.wording.text import Line, bold, utf16_length
from bots.wording.translator import Translator
from engine.review import PastDeal
from engine.table.model import Phase
from engine.table.offers import Offer
from engine.zones import ZoneKind

_HELD = (ZoneKind.HAND, ZoneKind.UP, ZoneKind.DOWN)


def review_button(data: ScreenData, label: str = "") -> list[Button]:
    """For the deal that the view is of, if the reader sat in it."""
    table = data.table
    if Offer.REVIEW not in table.may:
        return []
    return [data.button(label or data.tr("review"), r.AskReview, table.deals - 1)]


def review_page(data: ScreenData, review: DealReview, may_hand: bool, pictured: bool) -> Screen:
    own, tr = review.own, data.tr
    each, told = comments(data, own)
    said = [_said(each[number]) for number in told]
    heading: list[Line] = [bold(review_title(data, own.number)), review_tally(tr, own)]
    footing: list[Line] = [tr("review-about") if each else ""]
    turns = [data.button(tr("page-deal", deal=n + 1), TurnReview, n) for n in review.neighbours]
    show = [data.button(tr("show-deal"), r.ShowDeal, own.number)] if review.may_show else []
    is_seated = data.is_at_the_table and data.table.phase is not Phase.CLOSED
    rows = [
        turns,
        [data.button(tr("hand-deal"), PickCircle, own.number, 0)] if may_hand else [],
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
    heading: list[Line] = [bold(review_title(data, deal)), data.tr("review-shown-by", name=name)]
    hands = _hands(data, deal, cards)
    if pictured:
        return compose([heading])._replace(scene=hands)
    return compose([heading, *_in_words(data.tr, hands)])


def verdict_lines(comment: Comment) -> list[Line]:
    return [[bold(comment.title), f" · {comment.faced}"], comment.played, *comment.answer]


def _said(comment: Comment) -> list[Line]:
    principle = [f"💡 {comment.principle}"] if comment.principle else []
    return [*verdict_lines(comment), *principle]


def _hands(data: ScreenData, deal: int, cards: PastDeal) -> Hands:
    game, table = cards.game, data.table
    zones = [zone for zone in cards.before_the_play() if zone.id.kind in _HELD]
    seats = []
    for seat, score in enumerate(table.results[deal]):
        own = [n for n, move in enumerate(cards.moves) if move.seat == seat] or [0]
        ends = own[0], own[-1]  # the seat may have changed hands
        name = ", ".join(dict.fromkeys(data.name_at(seat, n, deal) for n in ends))
        faces = tuple(tuple(map(Face, zone.cards)) for zone in zones if zone.id.seat == seat)
        is_club = all(table.holder_at(seat, n, deal).person is None for n in ends)
        note = data.tr(f"{game.name}-open-score", score=score, signed=signed(score))
        seats.append(
            OpenSeat(name.removeprefix(COMPUTER) if is_club else name, faces, note, is_club)
        )
    headings = tuple(data.tr(f"{game.name}-open-{z.id.kind}") for z in zones if z.id.seat == 0)
    return Hands(data.tr.ranks, headings, tuple(seats))


def _in_words(tr: Translator, hands: Hands) -> list[list[Line]]:
    def told(seat: OpenSeat) -> list[Line]:
        name = " · ".join(filter(None, (COMPUTER * seat.computer + seat.label, seat.note)))
        groups = (tr.cards(face.card for face in faces if face.card) for faces in seat.groups)
        return [name, " | ".join(groups)]

    return [[" | ".join(hands.headings) + ":", *(line for s in hands.seats for line in told(s))]]
