"""The API's routes about a finished deal."""

from typing import Annotated

from pydantic import AfterValidator

from bots.games.stories import STORIES
from bots.host import looking_back
from bots.host import requests as r
from bots.host.clients import SecondTry
from bots.host.requests import HostRule, Refused
from bots.host.transaction import Transaction
from bots.readers import review_for
from bots.shared import circles_to_hand
from bots.web.api.bodies import Body, is_a_move
from bots.web.api.call import ApiCall, ask
from bots.web.errors import Problem
from bots.web.views.review import review_page
from bots.web.wire import review as wire
from bots.wording.table import second_try
from bots.wording.translator import Translator
from engine.game import Verdict, read_move
from storage import circles, people, reviews
from storage.file.database import Db
from storage.reviews import Wanted


class _Hand(Body):
    circle: str  # its code


class _Mistake(Body):
    number: int


class _Try(_Mistake):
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
    def work(db: Db, me: int) -> tuple[SecondTry, Translator]:
        table = call.table(db, me)
        own, body = looking_back.own_deal(db, table, number - 1, me), call.parsed(_Try)
        move, tr = read_move(f"0 {body.move}"), call.readers.translator(people.get(db, me))
        tried = looking_back.second_try(me, table, own, body.number, move)
        return tried, tr.under(table.game, table.options)

    call.spend(call.limits.reviews, Problem.TOO_FAST)
    tried, tr = await call.read(work)
    if (judged := await call.host.reviewer.judge_again(tried)) is None:
        raise Refused(HostRule.MASTER_AWAY)
    story = STORIES[tried.own.cards.game.name]
    verdict, title, lines, principle = second_try.reply(
        tr, story, tried.own, tried.number, tried.move, judged
    )
    return {
        "is_good": verdict is Verdict.GOOD,
        "mark": verdict,
        "title": title,
        "lines": lines,
        "principle": principle,
        "text": " ".join([f"{title}.", *lines, principle]).rstrip(),
    }


async def give_up(call: ApiCall, number: int) -> object:
    def work(tx: Transaction, me: int) -> None:
        table, body = call.table(tx.db, me), call.parsed(_Mistake)
        ask(tx, me, r.GiveUp(table.id, number - 1, body.number))

    await call.write(work)
    return {}


async def hand(call: ApiCall, number: int) -> object:
    def work(tx: Transaction, me: int) -> None:
        table, circle = call.table(tx.db, me), call.circle(tx.db, me, call.parsed(_Hand).circle)
        ask(tx, me, r.HandDeal(table.id, number - 1, circle.id))

    await call.write(work)
    return {}


async def show(call: ApiCall, number: int) -> object:
    def work(tx: Transaction, me: int) -> None:
        ask(tx, me, r.ShowDeal(call.table(tx.db, me).id, number - 1))

    await call.write(work)
    return {}


def _review(call: ApiCall, db: Db, me: int, deal: int) -> wire.ReviewPage:
    table = call.table(db, me)
    review, wanted = review_for(db, table, deal, me), Wanted(table.id, deal, me)
    is_ready, is_delayed = not reviews.is_awaited(db, wanted), reviews.is_delayed(db, wanted)
    to_hand = circles.readable(db, circles_to_hand(db, table, review.own, me))
    return review_page(call.data_for(db, table, me), review, to_hand, is_ready, is_delayed)
