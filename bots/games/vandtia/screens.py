"""Vändtia on the screen."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bots.chat.screens.actions import MenuName, PickRank
from bots.chat.screens.data import ScreenData
from bots.games.base import (
    Keys,
    Mover,
    Offer,
    Standings,
    choice_keys,
    how_to_type,
    queue_button,
    seat_spots,
)
from bots.games.vandtia import story as vandtia_story
from bots.games.vandtia import typed as vandtia_typing
from bots.messengers.screen import Line, Rows, bold, packed
from bots.pictures.scene import Face, Layout, Scene, Spot
from bots.wording.translator import Translator
from engine.cards import ACE, Card, Cards, in_order, without
from engine.game import Holding, Move, Options, Refusal, Rule, Scores
from engine.vandtia.game import DEFAULTS
from engine.vandtia.moments import BIG_PILE
from engine.vandtia.pile import run_on_top
from engine.vandtia.rules import VandtiaRule
from engine.vandtia.view import VandtiaView, distinct

# More buttons than this would push the table off a phone.
_MOST_PLAYS = 13
_MOST_RECALLED = 6  # cards of a hand, beside a decision in a review


class TypingRule(Rule):
    UNREADABLE = "vandtia-unreadable"


class VandtiaScreens:
    names: Sequence[str] = ("vandtia", "vendtia", "вендтия", "вэндтия", "вандтия", "вендия")
    stems: Sequence[str] = ("vandt", "vendt", "венд", "вэнд", "вандт")
    unreadable: Rule = TypingRule.UNREADABLE

    def offers(self, data: ScreenData) -> list[list[Offer]]:
        return [
            [Offer(data.tr(f"vandtia-{name}"), bool(on), _choice(name, not on))]
            for name, on in data.table.options.items()
        ]

    def option_choices(self, options: Options) -> Mapping[str, Options]:
        return {
            _choice(name, on): {**options, name: on} for name in DEFAULTS for on in (False, True)
        }

    def describe_options(self, data: ScreenData) -> str:
        rules = [data.tr(f"vandtia-{name}") for name, on in data.table.options.items() if on]
        return ", ".join(rules).capitalize() or data.tr("vandtia-plain-rules")

    def story(self, data: ScreenData) -> list[Line]:
        return vandtia_story.since_last_move(data)

    def facts(self, data: ScreenData) -> list[list[Line]]:
        return [[*_tally(data)] if any(lost for _, lost in data.tally) else []]

    def log(self, data: ScreenData) -> list[list[Line]]:
        return vandtia_story.log(data)

    def scoreboard(self, data: ScreenData) -> list[str]:
        view: VandtiaView = data.table.deal
        left = (f"{data.who(seat)} {held.cards_left}" for seat, held in enumerate(view.players))
        return packed(left, data.tr("vandtia-cards-left"))

    def inheritance(self, data: ScreenData) -> str:
        return data.tr("vandtia-inherited")

    def calls_for_a_gesture(self, data: ScreenData) -> bool:
        view: VandtiaView = data.table.deal
        latest = view.events[-len(view.players) :]
        return any(e.verb == "flip" or len(e.taken + e.burnt) >= BIG_PILE for e in latest)

    def position(self, data: ScreenData) -> list[list[Line]]:
        view: VandtiaView = data.table.deal
        tr = data.tr
        if view.swapping:
            up = data.table.turn.chosen if data.table.my_turn else view.up
            hand = in_order(without(view.hand + view.up, up))
            cards: list[Line] = [_held(tr, "vandtia-face-up", up), _held(tr, "vandtia-hand", hand)]
            return [
                [tr("vandtia-swapping", names=", ".join(data.names))],
                [] if data.pictured and data.buttons_hold_the_hand else cards,
            ]
        pile: list[Line] = [bold(_to_beat(data))]
        if (run := run_on_top(view.pile)) > (2 if data.tight else 1):
            pile.append(tr("vandtia-run", run=run))
        in_hand = _held(tr, "vandtia-hand", view.hand)
        if view.seat is not None and not view.players[view.seat].cards_left:
            in_hand = tr("vandtia-you-are-out")
        if data.pictured:
            return [[*pile, in_hand or _held(tr, "vandtia-face-up", view.up)]]
        pile.append(tr("vandtia-counts", pile=len(view.pile), stock=view.stock))
        players = [
            vandtia_story.showing(data, seat)
            for seat, player in enumerate(view.players)
            if player.cards_left or not data.tight
        ]
        return [pile, [tr("vandtia-players"), *players], [in_hand]]

    def prompt(self, data: ScreenData) -> list[str]:
        view: VandtiaView = data.table.deal
        tr, situation = data.tr, data.table.game.situation(view)
        if _counts(data):
            return [tr("vandtia-how-many"), _warning(data)]
        card = tr.card(view.opening) if view.opening else ""
        return [tr(f"vandtia-ask-{situation}", card=card), _warning(data)]

    def keys(self, data: ScreenData) -> Keys:
        view: VandtiaView = data.table.deal
        tr = data.tr
        if view.swapping:
            known = in_order(view.hand + view.up)
            return choice_keys(data, [known], tr("vandtia-ready"))
        if counts := _counts(data):
            keys = [data.move_button(_label(tr, move, True), move) for move in counts]
            return Keys([keys], [data.menu_button(tr("back"))])
        moves = distinct(view)
        others = [
            data.move_button(tr(f"vandtia-{move.verb}"), move) for move in moves if not move.cards
        ]
        room = min(_MOST_PLAYS, data.reader.links.traits.max_buttons - len(others) - 1)
        return Keys(_rank_buttons(data, [move for move in moves if move.cards], room), others)

    def queue_keys(self, data: ScreenData, choices: Sequence[str]) -> tuple[str, Keys]:
        key = queue_button(data, data.tr("vandtia-queue"), choices[0])
        return data.tr("vandtia-queued") if data.table.turn.queued else "", Keys([[key]])

    def standings(self, data: ScreenData) -> Standings:
        table, tr = data.table, data.tr
        view: VandtiaView | None = table.deal
        (result,) = table.results
        if view and sum(bool(player.cards_left) for player in view.players) > 1:
            losers = data.list_of([seat for seat, lost in enumerate(result) if lost])
            headline = tr("vandtia-stalemate", names=losers)
        elif table.seat is not None and result[table.seat] == sum(result):
            headline = tr("vandtia-you-lose")
        else:
            headline = self.verdict(tr, data.names, result)
        return Standings(headline, _tally(data))

    def verdict(self, tr: Translator, names: Sequence[str], scores: Scores) -> str:
        losers = [names[seat] for seat, lost in enumerate(scores) if lost]
        key = "vandtia-stalemate" if len(losers) > 1 else "vandtia-loser"
        return tr(key, names=", ".join(losers))

    def what_would_do(self, data: ScreenData, rule: Rule) -> str:
        view: VandtiaView = data.table.deal
        if view.swapping or rule is self.unreadable:
            return how_to_type(data, self.examples(data))
        tr, ranks = data.tr, {move.cards[0].rank for move in distinct(view) if move.cards}
        cards = tr.cards(card for card in view.source if card.rank in ranks)
        mine = tr("would-do", cards=cards) if cards else self.prompt(data)[0]
        if rule is not VandtiaRule.TOO_LOW or view.to_beat is None:
            return mine
        seven = view.fits(7) and view.to_beat.rank > 7
        return f"{tr('vandtia-needs', card=tr.card(view.to_beat), seven=seven)}\n{mine}"

    def examples(self, data: ScreenData) -> list[str]:
        return vandtia_typing.examples(data)

    def scene(self, data: ScreenData) -> Scene:
        view: VandtiaView = data.table.deal
        tr, chosen = data.tr, data.table.turn.chosen

        def spot(seat: int) -> tuple[list[Face], str]:
            player = view.players[seat]
            backs = [Face(None)] * (len(player.slots) - len(player.up))
            return [*backs, *map(Face, player.up)], tr("vandtia-in-hand", count=player.in_hand)

        depth = len(view.pile) - view.pile.index(view.to_beat) if view.to_beat else 1
        top = view.pile[-min(4, max(depth, run_on_top(view.pile))) :]
        stock = (Face(None),) if view.stock else ()
        spots = (
            Spot(tr("vandtia-stock"), stock, str(view.stock)),
            Spot(tr("vandtia-pile"), tuple(map(Face, top)), str(len(view.pile))),
            *seat_spots(data, spot),
        )
        if view.swapping:
            up = chosen if data.table.my_turn else view.up
            hand = [Face(card, raised=card in up) for card in in_order(view.hand + view.up)]
        else:
            playable = {move.cards[0].rank for move in distinct(view) if move.cards}
            my_turn = data.table.my_turn
            hand = [Face(card, my_turn and card.rank not in playable) for card in view.source]
        return Layout(tr.ranks, spots, tuple(hand))

    def tell_move(self, tr: Translator, move: Move) -> str:
        return tr(f"vandtia-move-{move.verb}", cards=tr.cards(move.cards))

    def laid_open(self, holding: Holding) -> dict[str, Sequence[Card]]:
        groups = {"hand": holding.hand, "up": holding.up, "down": holding.down}
        return {f"vandtia-open-{name}": cards for name, cards in groups.items()}

    def tell_decision(self, tr: Translator, view: VandtiaView) -> str:
        if view.swapping:
            return tr("vandtia-decision-up")
        card = tr.card(view.to_beat) if view.to_beat else "none"
        faced = tr("vandtia-decision", move=len(view.events) - len(view.players) + 1, card=card)
        held = tr("vandtia-decision-held", cards=tr.cards(view.source))
        return f"{faced}, {held}" if 0 < len(view.source) <= _MOST_RECALLED else faced

    def tell_step(self, tr: Translator, move: Move, mover: Mover, after: VandtiaView) -> str:
        if move.verb == "up":
            return f"{mover.name}: {self.tell_move(tr, move)}"
        return vandtia_story.tell_event(
            tr, after.options, after.events[-1], mover.voice, mover.name
        )

    def read_move(self, text: str, view: VandtiaView) -> Move | Refusal | None:
        return vandtia_typing.read_move(text, view)

    def legal_readings(self, text: str, view: VandtiaView) -> list[Move]:
        return vandtia_typing.legal_readings(text, view)


def _choice(option: str, on: bool) -> str:
    return f"{option}={on:d}"


def _held(tr: Translator, key: str, cards: Cards) -> str:
    return tr(key, cards=tr.cards(cards)) if cards else ""


def _tally(data: ScreenData) -> list[str]:
    losses = (f"{name} {lost}" for name, lost in data.tally)
    return [data.tr("vandtia-tally"), *packed(losses)]


def _to_beat(data: ScreenData) -> str:
    view: VandtiaView = data.table.deal
    if view.to_beat is None:
        return data.tr("vandtia-anything")
    card, through = data.tr.card(view.to_beat), view.to_beat != view.pile[-1]
    return data.tr("vandtia-to-beat", card=card, through=through, ace=view.to_beat.rank == ACE)


def _counts(data: ScreenData) -> list[Move]:
    """The plays of the rank that the reader has just pressed."""
    if data.menu.name is not MenuName.COUNTS:
        return []
    moves = distinct(data.table.deal)
    return [move for move in moves if move.cards and move.cards[0].rank == data.menu.about]


def _label(tr: Translator, move: Move, counted: bool) -> str:
    rank = tr.rank(move.cards[0].rank)
    return f"{rank} ×{len(move.cards)}" if counted else rank


def _rank_buttons(data: ScreenData, plays: list[Move], room: int) -> Rows:
    """A button for each count of a rank, from the lowest while they fit. The rest ask how many."""
    by_rank = [list(same) for _, same in groupby(plays, key=lambda move: move.cards[0].rank)]
    spare, groups = room - len(by_rank), []
    for same in by_rank:
        if len(same) - 1 <= max(0, spare):
            spare -= len(same) - 1
            groups.append([data.move_button(_label(data.tr, m, len(same) > 1), m) for m in same])
        else:
            rank = same[0].cards[0].rank
            groups.append([data.button(data.tr.rank(rank), PickRank, data.table.turn.number, rank)])
    return groups


def _warning(data: ScreenData) -> str:
    view: VandtiaView = data.table.deal
    if view.slots:
        return ""
    risky = [move for move in distinct(view) if move.cards and view.strands(move.cards)]
    plays = ", ".join(_label(data.tr, move, len(move.cards) > 1) for move in risky)
    return data.tr("vandtia-warning", plays=plays) if risky else ""
