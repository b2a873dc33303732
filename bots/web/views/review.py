"""A finished deal and its verdicts, as the page is sent them."""

from collections.abc import Sequence
from functools import partial

from bots.web.views import open_deals
from bots.web.views.board import names
from bots.web.wire import review as wire
from bots.wording.circle.data import circle_title
from bots.wording.table import second_try
from bots.wording.table.data import TableData
from bots.wording.table.review import Comment, DealReview, comments, review_tally, review_title
from bots.wording.table.story import Mover
from bots.wording.table.story_data import Voice
from engine.circle.model import Circle
from engine.game import AnyGame, Choice, Move, Verdict
from engine.knowing import known
from engine.review import OwnDeal


def review_page(
    data: TableData, review: DealReview, to_hand: Sequence[Circle], is_ready: bool, is_delayed: bool
) -> wire.ReviewPage:
    own, tr = review.own, data.tr
    each, told = comments(data, own)
    return {
        "state": "ready" if is_ready else "delayed" if is_delayed else "waiting",
        "title": review_title(data, own.number),
        "seat": own.seat,
        "notes": [review_tally(tr, own), tr("review-about")] if is_ready else [],
        "positions": open_deals.positions(
            tr, own.cards, partial(_mover, data, own), partial(_portraits, data, own)
        ),
        "decisions": [_decision(data, own, each[number]) for number in sorted(each)],
        "told": told,
        "first_play": own.cards.first_play,
        "neighbours": [number + 1 for number in review.neighbours],
        "may_show": review.may_show,
        "to_hand": [(circle.code, circle_title(tr, circle.name)) for circle in to_hand],
    }


def to_practise(data: TableData, own: OwnDeal, number: int) -> wire.ToPractise:
    return {
        "code": data.table.code,
        "deal": own.number + 1,
        "number": number,
        "title": review_title(data, own.number),
        "faced": data.story.tell_decision(data.tr, own.cards.view_before(number)),
        "cards": names(own.cards.moves[number].cards),
    }


def _mover(data: TableData, own: OwnDeal, number: int) -> Mover:
    seats = [data.name_at(seat, number, own.number) for seat in range(len(data.table.seats))]
    seat = own.cards.moves[number].seat
    holders = (data.table.holder_at(own.seat, n, own.number) for n in (number, max(own.moves)))
    reader = own.seat if len(set(holders)) == 1 else None
    if number in own.moves:
        voice = Voice.YOU if number in own.chosen else Voice.FOR_YOU
        return Mover(voice, data.tr(voice), seats, reader)
    stood_in = number in own.stood_in and data.table.holder_at(seat, number, own.number).person
    name = data.tr("stood-in", name=seats[seat]) if stood_in else seats[seat]
    return Mover(Voice.OTHER, name, seats, reader)


def _portraits(data: TableData, own: OwnDeal, number: int) -> list[str]:
    seats = range(len(data.table.seats))
    return [data.portrait_of(data.table.holder_at(seat, number, own.number)) for seat in seats]


def _decision(data: TableData, own: OwnDeal, comment: Comment) -> wire.Decision:
    judged, number = own.judged[comment.number], comment.number
    return {
        "number": number,
        "mark": comment.mark,
        "title": comment.title,
        "faced": comment.faced,
        "played": comment.played,
        "cards": names(own.cards.moves[number].cards),
        "answer": comment.answer,
        "principle": comment.principle,
        "best": names(judged.best.cards) if comment.mark.has_a_better else [],
        "retry": None if judged.verdict is Verdict.GOOD else _retry(data, own, number),
    }


def _retry(data: TableData, own: OwnDeal, number: int) -> wire.Retry:
    game, view = own.cards.game, own.cards.view_before(number)
    offers, then = game.offers(view), known(game, view)
    moves: list[wire.Alternative] = [
        {
            "move": move.action,
            "cards": names(move.cards),
            "label": data.story.tell_move(data.tr, move),
        }
        for move in _as_held(game, offers.moves)
    ]
    background = second_try.background(data, own, number, then)
    choice = offers.choice or Choice("", (), 0)
    return {
        "moves": moves,
        "verb": choice.verb,
        "among": names(game.arrange(choice.among)),
        "choose": choice.size,
        "zones": open_deals.as_played(then.zones, own.cards.moves[:number]),
        "passing": second_try.passing(data, own, number, then),
        "background": [{"text": text, "cards": names(cards)} for text, cards in background],
    }


def _as_held(game: AnyGame, moves: Sequence[Move]) -> list[Move]:
    held = game.arrange({card for move in moves for card in move.cards})
    return sorted(moves, key=lambda move: held.index(move.cards[0]) if move.cards else len(held))
