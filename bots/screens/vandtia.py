"""Vändtia on the screen."""

from collections.abc import Mapping, Sequence

from bots.screens.actions import MenuName, PickOption, PickRank
from bots.screens.data import ScreenData
from bots.screens.game import Keys, Standings, choice_keys, queue_button, seat_spots
from bots.screens.scene import Face, Layout, Scene, Spot
from bots.screens.screen import Button, Line, Rows, bold, ticked
from bots.screens.translator import Translator
from bots.screens.typed import plain_words, read_typed_cards, read_typed_ranks
from engine.cards import Cards, in_order, without
from engine.game import Move, MoveRule, Options, Refusal, Rule
from engine.vandtia.game import DEFAULTS
from engine.vandtia.pile import run_on_top
from engine.vandtia.state import Event
from engine.vandtia.view import VandtiaView, distinct

_MOST_EVENTS, _FEWEST_EVENTS, _CLOSING_EVENTS = 7, 3, 2
_VERBS = {
    "take": ("take", "беру", "взять", "забираю", "забрать"),
    "draw": ("draw", "тяну", "тянуть"),
    "skip": ("skip", "пас", "пропускаю", "пропустить"),
    "flip": ("flip", "открываю", "открыть", "вслепую", "перевернуть"),
    "up": ("ready", "готово", "готов", "готова"),
}


class TypingRule(Rule):
    UNREADABLE = "vandtia-unreadable"


class VandtiaScreens:
    names: Sequence[str] = ("vandtia", "vendtia", "вендтия", "вэндтия", "вандтия", "вендия")
    unreadable: Rule = TypingRule.UNREADABLE

    def option_buttons(self, data: ScreenData) -> Rows:
        return [
            [
                data.button(
                    ticked(data.tr(f"vandtia-{name}"), bool(on)),
                    PickOption,
                    _choice(name, not on),
                )
            ]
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
        view: VandtiaView = data.table.deal
        if view.result:
            return [_tell(data, event) for event in view.events[-_CLOSING_EVENTS:]]
        start = min(data.table.seen, len(view.events) - _FEWEST_EVENTS)
        events = [event for event in view.events[max(0, start) :] if event.verb != "up"]
        if len(events) <= _MOST_EVENTS:
            return [_tell(data, event) for event in events]
        # Unless they queued, the first is the reader's own move: they want to see how it went.
        return [
            _tell(data, events[0]),
            "…",
            *(_tell(data, event) for event in events[1 - _MOST_EVENTS :]),
        ]

    def position(self, data: ScreenData) -> list[list[Line]]:
        view: VandtiaView = data.table.deal
        tr = data.tr
        if view.swapping:
            up = data.table.turn.chosen if data.table.my_turn else view.up
            hand = in_order(without(view.hand + view.up, up))
            return [
                [tr("vandtia-swapping", names=", ".join(data.names))],
                [_held(tr, "vandtia-face-up", up), _held(tr, "vandtia-hand", hand)],
            ]
        if view.to_beat is None:
            beat = tr("vandtia-anything")
        else:
            through = view.to_beat != view.pile[-1]
            beat = tr("vandtia-to-beat", card=tr.card(view.to_beat), through=through)
        counts = tr("vandtia-counts", pile=len(view.pile), stock=view.stock)
        if view.pile:
            run = run_on_top(view.pile)
            counts += " · " + tr("vandtia-run", run=run, cards=tr.cards(view.pile[-run:]))
        players: list[Line] = [_showing(data, seat) for seat in range(len(view.players))]
        return [[bold(beat), counts], [*players, _held(tr, "vandtia-hand", view.hand)]]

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
        ranks = sorted({move.cards[0].rank for move in moves if move.cards})
        others = [
            data.move_button(tr(f"vandtia-{move.verb}"), move) for move in moves if not move.cards
        ]
        return Keys([[_rank_button(data, moves, rank) for rank in ranks]], others)

    def queue_keys(self, data: ScreenData, choices: Sequence[str]) -> tuple[str, Keys]:
        key = queue_button(data, data.tr("vandtia-queue"), choices[0])
        return data.tr("vandtia-queued") if data.table.turn.queued else "", Keys([[key]])

    def standings(self, data: ScreenData) -> Standings:
        table, tr = data.table, data.tr
        view: VandtiaView | None = table.deal
        losers = [data.names[seat] for seat, lost in enumerate(table.results[0]) if lost]
        stalemate = (sum(bool(p.cards_left) for p in view.players) if view else len(losers)) > 1
        key = "vandtia-stalemate" if stalemate else "vandtia-loser"
        tally = " · ".join(f"{data.who(seat)} {lost}" for seat, lost in enumerate(table.totals))
        return Standings(tr(key, names=", ".join(losers)), [tr("vandtia-tally", tally=tally)])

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

    def read_move(self, text: str, view: VandtiaView) -> Move | Refusal | None:
        verb = next((verb for verb, names in _VERBS.items() if plain_words(text) in names), None)
        if verb == "flip":
            return Move(0, verb, slot=view.slots[0] if view.slots else 0)
        if verb:
            return Move(0, verb)
        verb = "up" if view.swapping else "play"
        if (ranks := read_typed_ranks(text)) is None:
            cards = read_typed_cards(text)
            return None if cards is None else Move(0, verb, in_order(cards))
        # The hand comes first, and within it the lowest suit, as the opening needs.
        left, picked = list(view.hand + view.up), []
        for rank in ranks:
            if (card := next((card for card in left if card.rank == rank), None)) is None:
                return Refusal(MoveRule.NOT_HELD)
            left.remove(card)
            picked.append(card)
        return Move(0, verb, in_order(picked))


def _choice(option: str, on: bool) -> str:
    return f"{option}={on:d}"


def _held(tr: Translator, key: str, cards: Cards) -> str:
    return tr(key, cards=tr.cards(cards)) if cards else ""


def _tell(data: ScreenData, event: Event) -> str:
    tr = data.tr
    failed = "-fails" if event.cards and event.taken else ""
    told = tr(
        f"vandtia-event-{event.verb}{failed}",
        name=data.who(event.seat),
        you=event.seat == data.table.seat,
        cards=tr.cards(event.cards),
        count=len(event.taken),
    )
    burnt = tr("vandtia-burns", count=len(event.burnt)) if event.burnt else ""
    return " ".join(filter(None, (told, burnt, tr("vandtia-out") if event.out else "")))


def _showing(data: ScreenData, seat: int) -> str:
    player, tr = data.table.deal.players[seat], data.tr
    # Under face-up cards there are always three, and saying so would wrap the line on a phone.
    blind = 0 if player.up else len(player.slots)
    parts = (
        tr.cards(player.up),
        tr("vandtia-in-hand", count=player.in_hand) if player.in_hand else "",
        tr("vandtia-face-down", count=blind) if blind else "",
    )
    return f"{data.who(seat)}: {' · '.join(filter(None, parts)) or tr('vandtia-out')}"


def _counts(data: ScreenData) -> list[Move]:
    """The plays of the rank that the reader has just pressed."""
    if data.menu.name is not MenuName.COUNTS:
        return []
    moves = distinct(data.table.deal)
    return [move for move in moves if move.cards and move.cards[0].rank == data.menu.about]


def _label(tr: Translator, move: Move, counted: bool) -> str:
    rank = tr.rank(move.cards[0].rank)
    return f"{rank} ×{len(move.cards)}" if counted else rank


def _rank_button(data: ScreenData, moves: list[Move], rank: int) -> Button:
    plays = [move for move in moves if move.cards and move.cards[0].rank == rank]
    label = data.tr.rank(rank)
    if len(plays) > 1:
        return data.button(label, PickRank, data.table.turn.number, rank)
    return data.move_button(label, plays[0])


def _warning(data: ScreenData) -> str:
    view: VandtiaView = data.table.deal
    if view.slots:
        return ""
    risky = [move for move in distinct(view) if move.cards and view.strands(move.cards)]
    plays = ", ".join(_label(data.tr, move, len(move.cards) > 1) for move in risky)
    return data.tr("vandtia-warning", plays=plays) if risky else ""
