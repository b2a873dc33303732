"""A finished deal and its verdicts, as the page is sent them."""

from bots.chat.screens.data import Voice
from bots.chat.screens.table import review as wording
from bots.chat.screens.table.review import Comment, Review
from bots.games.base import Mover
from bots.games.screens import SCREENS
from bots.readers import review_for
from bots.web.call import Call
from bots.web.views import open_deals, wire
from bots.web.views import table as views
from bots.web.views.events import names
from bots.wording.translator import Translator
from engine.game import Verdict
from engine.review import OwnDeal
from storage import reviews
from storage.file.database import Db
from storage.reviews import Wanted


def review_view(call: Call, db: Db, me: int, deal: int) -> wire.Review:
    table = call.table(db, me)
    (data,) = views.data_for(db, call.readers, table, [me])
    review, tr = review_for(db, table, deal, data), data.tr
    own, wanted = review.own, Wanted(table.id, deal, me)
    comments, told = wording.comments(tr, own)
    is_ready, is_delayed = not reviews.is_awaited(db, wanted), reviews.is_delayed(db, wanted)
    return {
        "state": "ready" if is_ready else "delayed" if is_delayed else "waiting",
        "title": wording.title(data, own.number),
        "seat": own.seat,
        "notes": [wording.tally(tr, own), tr("review-about")] if is_ready else [],
        "positions": open_deals.positions(tr, own.cards, lambda number: _mover(review, number)),
        "decisions": [_decision(tr, own, comments[number]) for number in sorted(comments)],
        "told": told,
        "first_play": own.cards.first_play,
        "neighbours": [number + 1 for number in review.neighbours],
        "may_show": review.may_show,
    }


def _mover(review: Review, number: int) -> Mover:
    data, own = review.data, review.own
    seats = [data.name_at(seat, number, own.number) for seat in range(len(data.table.seats))]
    seat = own.cards.moves[number].seat
    holders = (data.table.holder_at(own.seat, n, own.number) for n in (number, max(own.moves)))
    reader = own.seat if len(set(holders)) == 1 else None
    if number in own.moves:
        voice = Voice.YOU if number in own.pressed else Voice.FOR_YOU
        return Mover(voice, data.tr(voice), seats, reader)
    stood_in = number in own.stood_in and data.table.holder_at(seat, number, own.number).person
    name = data.tr("stood-in", name=seats[seat]) if stood_in else seats[seat]
    return Mover(Voice.OTHER, name, seats, reader)


def _decision(tr: Translator, own: OwnDeal, comment: Comment) -> wire.Decision:
    judged, number = own.judged[comment.number], comment.number
    return {
        "number": number,
        "mark": comment.mark,
        "title": comment.title,
        "faced": comment.faced,
        "played": comment.played,
        "cards": names(own.cards.moves[number].cards),
        "answer": comment.answer,
        "best": names(judged.best.cards) if comment.mark.has_a_better else [],
        "retry": None if judged.verdict is Verdict.GOOD else _retry(tr, own, number),
    }


def _retry(tr: Translator, own: OwnDeal, number: int) -> wire.Retry:
    game, view = own.cards.game, own.cards.view_before(number)
    if choice := game.choice(view):
        among = names(choice.among)
        return {"moves": [], "verb": choice.verb, "among": among, "choose": choice.size}
    tell = SCREENS[game.name].tell_move
    moves: list[wire.Alternative] = [
        {"move": move.action, "cards": names(move.cards), "label": tell(tr, move)}
        for move in game.distinct(view)
    ]
    return {"moves": moves, "verb": "", "among": [], "choose": 0}
