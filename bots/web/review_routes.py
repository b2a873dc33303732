"""The API's routes about a finished deal."""

from typing import Annotated

from pydantic import AfterValidator

from bots.host import looking_back
from bots.host import requests as r
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from bots.readers import review_for
from bots.screens import reasons
from bots.screens import review as wording
from bots.screens.data import Voice
from bots.screens.game import Mover
from bots.screens.games import SCREENS
from bots.screens.review import Comment, Review
from bots.screens.translator import Translator
from bots.web import open_deals, views, wire
from bots.web.bodies import Body, is_a_move
from bots.web.call import Call, ask
from bots.web.errors import Failed, Problem
from bots.web.events import names
from engine.game import Refusal, Verdict, read_move
from engine.review import OwnDeal
from engine.table.refusals import TableRule
from storage import people, reviews
from storage.database import Db
from storage.reviews import Wanted


class _Try(Body):
    number: int
    move: Annotated[str, AfterValidator(is_a_move)]


async def begin(call: Call) -> object:
    def work(tx: Transaction, me: int) -> None:
        ask(tx, me, r.AskReview(call.table(tx.db, me).id, _deal(call)))

    _count(call)
    await call.write(work)
    return await call.read(lambda db, me: _review(call, db, me))


async def progress(call: Call) -> object:
    """Cheap enough to be asked again and again."""

    def work(db: Db, me: int) -> object:
        wanted = Wanted(call.table(db, me).id, _deal(call), me)
        return {
            "waiting": reviews.is_awaited(db, wanted),
            "delayed": reviews.is_delayed(db, wanted),
        }

    return await call.read(work)


async def try_again(call: Call) -> object:
    def work(db: Db, me: int) -> tuple[OwnDeal, Translator]:
        own = looking_back.own_deal(db, call.table(db, me), _deal(call), me)
        return own, call.readers.translator(people.get(db, me))

    _count(call)
    own, tr = await call.read(work)
    deal, body = own.cards, call.parsed(_Try)
    if body.number not in own.judged:
        raise Refused(TableRule.STALE)
    played = deal.moves[body.number]
    move = read_move(f"{played.seat} {body.move}")
    if isinstance(refusal := deal.game.apply(deal.states[body.number], move), Refusal):
        raise Refused(refusal.rule)
    if move == played and own.judged[body.number].verdict is not Verdict.GOOD:
        return {"is_good": False, "text": tr("review-try-same")}
    judged = await call.host.reviewer.judge_another(deal, body.number, move)
    if judged.verdict is Verdict.GOOD:
        return {"is_good": True, "text": tr("review-try-good")}
    cost = reasons.cost(tr, deal.game, judged.loss)
    return {"is_good": False, "text": tr("review-try-worse", cost=cost)}


async def show(call: Call) -> object:
    def work(tx: Transaction, me: int) -> None:
        ask(tx, me, r.ShowDeal(call.table(tx.db, me).id, _deal(call)))

    await call.write(work)
    return {}


def _deal(call: Call) -> int:
    return int(call.part) - 1


def _count(call: Call) -> None:
    if not call.limits.reviews.spend(call.address, call.host.clock.steady()):
        raise Failed(Problem.TOO_FAST)


def _review(call: Call, db: Db, me: int) -> wire.Review:
    table = call.table(db, me)
    (data,) = views.data_for(db, call.readers, table, [me])
    review, tr = review_for(db, table, _deal(call), data), data.tr
    own, wanted = review.own, Wanted(table.id, _deal(call), me)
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
