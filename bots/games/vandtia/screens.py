"""Vändtia in a chat."""

from collections.abc import Sequence

from bots.games.game_screens import GameScreens
from bots.games.vandtia import typed
from bots.games.vandtia.story import ask
from bots.wording.table.story_data import StoryData
from bots.wording.text import Line, bold
from bots.wording.translator import Translator
from engine.cards import ACE, Cards, in_order, without
from engine.game import Rule
from engine.vandtia.moments import BIG_PILE
from engine.vandtia.pile import run_on_top
from engine.vandtia.rules import VandtiaRule
from engine.vandtia.view import VandtiaView, distinct


class VandtiaTyping(Rule):
    UNREADABLE = "vandtia-unreadable"


class VandtiaScreens(GameScreens):
    names: Sequence[str] = ("vandtia", "vendtia", "вендтия", "вэндтия", "вандтия", "вендия")
    stems: Sequence[str] = ("vandt", "vendt", "венд", "вэнд", "вандт")
    unreadable: Rule = VandtiaTyping.UNREADABLE

    examples = staticmethod(typed.examples)
    read_move = staticmethod(typed.read_move)
    legal_readings = staticmethod(typed.legal_readings)

    def calls_for_a_gesture(self, data: StoryData) -> bool:
        view: VandtiaView = data.table.deal
        latest = view.events[-len(view.players) :]
        return any(e.verb == "flip" or len(e.taken + e.burnt) >= BIG_PILE for e in latest)

    def position(self, data: StoryData, pictured: bool, on_buttons: bool) -> list[list[Line]]:
        view: VandtiaView = data.table.deal
        tr = data.tr
        if view.swapping:
            up = data.table.turn.chosen if data.table.my_turn else view.up
            hand = in_order(without(view.hand + view.up, up))
            cards: list[Line] = [_held(tr, "cards-up", up), _held(tr, "cards-hand", hand)]
            return [
                [tr("vandtia-swapping", names=", ".join(data.names))],
                [] if pictured and on_buttons else cards,
            ]
        pile: list[Line] = [bold(need)] if (need := _to_beat(data)) else []
        if (run := run_on_top(view.pile)) > (2 if data.tight else 1) and not data.table.lesson:
            pile.append(tr("vandtia-run", run=run))
        in_hand = _held(tr, "cards-hand", view.hand)
        if view.seat is not None and not view.players[view.seat].cards_left:
            in_hand = tr("vandtia-you-are-out")
        if pictured:
            return [[*pile, in_hand or _held(tr, "cards-up", view.up)]]
        pile.append(tr("cards-counts", pile=len(view.pile), stock=view.stock))
        players = [
            _front(data, seat)
            for seat, player in enumerate(view.players)
            if player.cards_left or not data.tight
        ]
        return [pile, [tr("vandtia-players"), *players], [in_hand]]

    def what_would_do(self, data: StoryData, rule: Rule) -> str:
        view: VandtiaView = data.table.deal
        if view.swapping or rule is self.unreadable:
            return self.how_to_type(data)
        tr, ranks = data.tr, {move.cards[0].rank for move in distinct(view) if move.cards}
        cards = tr.cards(card for card in view.source if card.rank in ranks)
        mine = tr("would-do", cards=cards) if cards else ask(data)
        if rule is not VandtiaRule.TOO_LOW or view.to_beat is None:
            return mine
        seven = view.fits(7) and view.to_beat.rank > 7
        return f"{tr('vandtia-needs', card=tr.card(view.to_beat), seven=seven)}\n{mine}"


def _held(tr: Translator, key: str, cards: Cards) -> str:
    return tr(key, cards=tr.cards(cards)) if cards else ""


def _to_beat(data: StoryData) -> str:
    view: VandtiaView = data.table.deal
    if view.to_beat is None:
        return "" if view.opening else data.tr("vandtia-anything")
    if data.table.lesson:  # which has yet to say what would do
        return data.tr("vandtia-lesson-top", card=data.tr.card(view.pile[-1]))
    card, through = data.tr.card(view.to_beat), view.to_beat != view.pile[-1]
    return data.tr("vandtia-to-beat", card=card, through=through, ace=view.to_beat.rank == ACE)


def _front(data: StoryData, seat: int) -> str:
    player, tr = data.table.deal.players[seat], data.tr
    # Under face-up cards there are always three, and saying so would wrap the line on a phone.
    blind = 0 if player.up else len(player.slots)
    parts = (
        f"[{tr.cards(player.up)}]" if player.up else "",
        tr("vandtia-face-down", count=blind) if blind else "",
        tr("in-hand", count=player.in_hand) if player.in_hand else "",
    )
    return f"{data.who(seat)} — {', '.join(filter(None, parts)) or tr('out')}"
