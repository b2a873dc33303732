"""The API's routes about a finished deal."""

from typing import Annotated

from pydantic import AfterValidator

from bots.games.stories import STORIES
from bots.host import looking_back
from bots.host import requests as r
from bots.host.requests import Refused
from bots.host.transaction import Transaction
from bots.readers import review_for
from bots.web.api.bodies import Body, is_a_move
from bots.web.api.call import ApiCall, ask
from bots.web.errors import Problem
from bots.web.views.review import review_page
from bots.web.wire import review as wire
from bots.wording.table import second_try
from bots.wording.translator import Translator
from engine.game import Refusal, Verdict, read_move
from engine.review import OwnDeal
from engine.table.refusals import TableRule
from storage import people, reviews
from storage.file.database import Db
from storage.reviews import Wanted


class _Try(Body):
    number: int
    move: Annotated[str, AfterValidator(is_a_move)]


async def begin(call: ApiCall, number: int) -> object:
    def work(tx: Transaction, me: int) -> None:
        ask(tx, me, r.AskReview(call.table(tx.db, me).id, number - 1))

    call.spend(call.limits.reviews, Problem.TOO_FAST)
    await call.write(work)
    return await call.read(lambda db, me: _review(call, db, me, number - 1))


async def progress(call: ApiCall, number: int) -> object:
    """Cheap enough to be asked again and again."""

    def work(db: Db, me: int) -> object:
        wanted = Wanted(call.table(db, me).id, number - 1, me)
        return {
            "waiting": reviews.is_awaited(db, wanted),
            "delayed": reviews.is_delayed(db, wanted),
        }

    return await call.read(work)


async def try_again(call: ApiCall, number: int) -> wire.TryReply:
    def work(db: Db, me: int) -> tuple[int, OwnDeal, Translator]:
        table = call.table(db, me)
        own = looking_back.own_deal(db, table, number - 1, me)
        return me, own, call.readers.translator(people.get(db, me)).under(table.game, table.options)

    call.spend(call.limits.reviews, Problem.TOO_FAST)
    me, own, tr = await call.read(work)
    deal, body = own.cards, call.parsed(_Try)
    if body.number not in own.judged:
        raise Refused(TableRule.STALE)
    played = deal.moves[body.number]
    move = read_move(f"{played.seat} {body.move}")
    if isinstance(refusal := deal.game.apply(deal.states[body.number], move), Refusal):
        raise Refused(refusal.rule)
    story, first = STORIES[deal.game.name], own.judged[body.number]
    if first.verdict is not Verdict.GOOD and deal.are_alike(move, played):
        reply = second_try.to_the_same(tr, story, played, first)
    else:
        move = first.best if deal.are_alike(move, first.best) else move
        judged = await call.host.reviewer.judge_another(me, deal, body.number, move)
        reply = second_try.to_another(tr, story, move, judged, played, first)
    verdict, title, lines = reply
    is_good = verdict is Verdict.GOOD
    principle = second_try.lesson(tr, own, body.number, move) if is_good else ""
    return {
        "is_good": is_good,
        "mark": verdict,
        "title": title,
        "lines": lines,
        "principle": principle,
        "text": " ".join([f"{title}.", *lines, principle]).rstrip(),
    }


async def show(call: ApiCall, number: int) -> object:
    def work(tx: Transaction, me: int) -> None:
        ask(tx, me, r.ShowDeal(call.table(tx.db, me).id, number - 1))

    await call.write(work)
    return {}


def _review(call: ApiCall, db: Db, me: int, deal: int) -> wire.ReviewPage:
    table = call.table(db, me)
    review, wanted = review_for(db, table, deal, me), Wanted(table.id, deal, me)
    is_ready, is_delayed = not reviews.is_awaited(db, wanted), reviews.is_delayed(db, wanted)
    return review_page(call.data_for(db, table, me), review, is_ready, is_delayed)
