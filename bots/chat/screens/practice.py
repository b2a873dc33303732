"""A past mistake in a chat: the position as its player knew it, and the master's answer."""

from bots.chat.screens.buttons import button, paged_rows, primary, split_evenly, ticked
from bots.chat.screens.data import ScreenData
from bots.chat.screens.deal_actions import NextMistake, Practise
from bots.chat.screens.table.review import verdict_lines
from bots.host import requests as r
from bots.messengers.screen import Button, Rows, Screen, compose
from bots.wording.table import second_try
from bots.wording.table.review import comments, review_title
from bots.wording.table.story import rank_label
from bots.wording.text import Line, bold
from engine.cards import in_order
from engine.game import Judgement, Move, Verdict
from engine.knowing import known
from engine.review import OwnDeal

_A_ROW = 4


def position(data: ScreenData, own: OwnDeal, asked: Practise, other: Practise | None) -> Screen:
    """`data` is of the table as it then stood."""
    tr, game, number = data.tr, own.cards.game, asked.number
    view = own.cards.view_before(number)
    then, played = known(game, view), data.story.tell_move(tr, own.cards.moves[number])
    facts = second_try.background(data, own, number, then)
    told: list[list[Line]] = [
        [bold(tr("practice")), review_title(data, own.number)],
        [f"{text} {tr.cards(cards)}".rstrip() for text, cards in facts],
        [*second_try.passing(data, own, number, then)],
        *data.screens.position(data, False, False),
        [tr("review-played", move=played), bold(tr("practice-ask"))],
    ]
    rows, confirm = _keys(data, own, asked)
    give_up = data.button(tr("practice-answer"), r.GiveUp, asked.deal, number)

    def turned(page: int) -> Practise:
        return Practise(asked.table, asked.deal, number, asked.ticks, page)

    below, most = (
        [*(confirm or [give_up]), *([button(tr("practice-other"), other)] if other else [])],
        data.reader.links.traits.max_buttons,
    )
    return compose(told, paged_rows(tr, rows, below, most, asked.page, turned))


def reply(data: ScreenData, own: OwnDeal, number: int, move: Move, judged: Judgement) -> Screen:
    verdict, title, lines, principle = second_try.reply(
        data.tr, data.story, own, number, move, judged
    )
    if verdict is Verdict.GOOD:
        return compose([[bold(title), *lines], [principle]], _onward(data, own))
    again = data.button(data.tr("page-review-try"), Practise, own.number, number)
    give_up = data.button(data.tr("practice-answer"), r.GiveUp, own.number, number)
    return compose([[bold(title), *lines]], [[again, give_up]])


def answer(data: ScreenData, own: OwnDeal, number: int) -> Screen:
    comment = comments(data, own)[0][number]
    return compose([verdict_lines(comment), [comment.principle]], _onward(data, own))


def _onward(data: ScreenData, own: OwnDeal) -> Rows:
    next_one = primary(data.tr("practice-next"), NextMistake())
    return [[data.button(data.tr("review"), r.AskReview, own.number), next_one]]


def _keys(data: ScreenData, own: OwnDeal, asked: Practise) -> tuple[Rows, list[Button]]:
    """The cards or moves, and the button that confirms enough ticked cards."""
    tr, game = data.tr, own.cards.game
    offers, where = game.offers(own.cards.view_before(asked.number)), (asked.deal, asked.number)
    if (choice := offers.choice) is None:
        keys = [data.button(_label(data, move), r.TryAgain, *where, move) for move in offers.moves]
        return split_evenly(keys, _A_ROW), []
    bits = {card: 1 << place for place, card in enumerate(game.arrange(choice.among))}
    chosen = in_order(card for card, bit in bits.items() if asked.ticks & bit)
    keys = [
        data.button(
            ticked(tr.card(card), card in chosen), Practise, *where, asked.ticks ^ bit, asked.page
        )
        for card, bit in bits.items()
    ]
    confirm = data.button(tr("practice-confirm"), r.TryAgain, *where, Move(0, choice.verb, chosen))
    return split_evenly(keys, _A_ROW), [confirm._replace(style="primary")] * (
        len(chosen) == choice.size
    )


def _label(data: ScreenData, move: Move) -> str:
    game = data.table.game
    if not move.cards:
        return data.tr(f"{game.name}-{move.verb}")
    return (
        data.tr.cards(move.cards)
        if game.suits_matter
        else rank_label(data.tr, move, len(move.cards) > 1)
    )
