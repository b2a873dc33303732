"""Vändtia on the screen."""

from collections.abc import Sequence

from bots.screens.game import Keys, choice_keys, queue_button, seat_spots
from bots.screens.scene import Face, Layout, Scene, Spot
from bots.screens.screen import Button, Line, Rows, bold, ticked
from bots.screens.sight import Sight
from bots.screens.typed import plain_words, read_typed_cards, read_typed_ranks
from bots.screens.words import Words
from engine.cards import Cards, in_order, without
from engine.game import Move, Options, Refusal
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


class VandtiaScreens:
    names: Sequence[str] = ("vandtia", "vendtia", "вендтия", "вэндтия", "вандтия", "вендия")

    def option_buttons(self, sight: Sight) -> Rows:
        return [
            [
                sight.button(
                    ticked(sight.words(f"vandtia-{name}"), bool(on)),
                    "option",
                    f"{name}={int(not on)}",
                )
            ]
            for name, on in sight.table.options.items()
        ]

    def with_option(self, options: Options, option: str) -> dict[str, int | bool] | None:
        name, _, value = option.partition("=")
        return {**options, name: value == "1"} if name in DEFAULTS else None

    def describe_options(self, sight: Sight) -> str:
        rules = [sight.words(f"vandtia-{name}") for name, on in sight.table.options.items() if on]
        return ", ".join(rules).capitalize() or sight.words("vandtia-plain-rules")

    def story(self, sight: Sight) -> list[Line]:
        view: VandtiaView = sight.table.deal
        if view.result:
            return [_tell(sight, event) for event in view.events[-_CLOSING_EVENTS:]]
        start = min(sight.table.seen, len(view.events) - _FEWEST_EVENTS)
        events = [event for event in view.events[max(0, start) :] if event.verb != "up"]
        if len(events) <= _MOST_EVENTS:
            return [_tell(sight, event) for event in events]
        # Unless they queued, the first is the reader's own move: they want to see how it went.
        return [
            _tell(sight, events[0]),
            "…",
            *(_tell(sight, event) for event in events[1 - _MOST_EVENTS :]),
        ]

    def position(self, sight: Sight) -> list[list[Line]]:
        view: VandtiaView = sight.table.deal
        words = sight.words
        if view.swapping:
            up = sight.table.turn.chosen if sight.table.my_turn else view.up
            hand = in_order(without(view.hand + view.up, up))
            return [
                [words("vandtia-swapping", names=", ".join(sight.names))],
                [_held(words, "vandtia-face-up", up), _held(words, "vandtia-hand", hand)],
            ]
        if view.to_beat is None:
            beat = words("vandtia-anything")
        else:
            through = view.to_beat != view.pile[-1]
            beat = words("vandtia-to-beat", card=words.card(view.to_beat), through=through)
        counts = words("vandtia-counts", pile=len(view.pile), stock=view.stock)
        if view.pile:
            run = run_on_top(view.pile)
            counts += " · " + words("vandtia-run", run=run, cards=words.cards(view.pile[-run:]))
        players: list[Line] = [_showing(sight, seat) for seat in range(len(view.players))]
        return [[bold(beat), counts], [*players, _held(words, "vandtia-hand", view.hand)]]

    def prompt(self, sight: Sight) -> list[str]:
        view: VandtiaView = sight.table.deal
        words, situation = sight.words, sight.table.game.situation(view)
        if _counts(sight):
            return [words("vandtia-how-many"), _warning(sight)]
        card = words.card(view.opening) if view.opening else ""
        return [words(f"vandtia-ask-{situation}", card=card), _warning(sight)]

    def keys(self, sight: Sight) -> Keys:
        view: VandtiaView = sight.table.deal
        words = sight.words
        if view.swapping:
            known = in_order(view.hand + view.up)
            return choice_keys(sight, [known], words("vandtia-ready"))
        if counts := _counts(sight):
            keys = [sight.move_button(_label(words, move, True), move.action) for move in counts]
            return Keys([keys], [sight.menu_button(words("back"))])
        moves = distinct(view)
        ranks = sorted({move.cards[0].rank for move in moves if move.cards})
        others = [
            sight.move_button(words(f"vandtia-{move.verb}"), move.action)
            for move in moves
            if not move.cards
        ]
        return Keys([[_rank_button(sight, moves, rank) for rank in ranks]], others)

    def queue_keys(self, sight: Sight, choices: Sequence[str]) -> tuple[str, Keys]:
        key = queue_button(sight, sight.words("vandtia-queue"), choices[0])
        return sight.words("vandtia-queued") if sight.table.turn.queued else "", Keys([[key]])

    def outcome(self, sight: Sight) -> list[Line]:
        table, words = sight.table, sight.words
        view: VandtiaView = table.deal
        losers = [sight.names[seat] for seat, lost in enumerate(table.results[0]) if lost]
        stalemate = sum(bool(player.cards_left) for player in view.players) > 1
        key = "vandtia-stalemate" if stalemate else "vandtia-loser"
        tally = " · ".join(f"{sight.who(seat)} {lost}" for seat, lost in enumerate(table.totals))
        return [bold(words(key, names=", ".join(losers))), words("vandtia-tally", tally=tally)]

    def scene(self, sight: Sight) -> Scene:
        view: VandtiaView = sight.table.deal
        words, chosen = sight.words, sight.table.turn.chosen

        def spot(seat: int) -> tuple[list[Face], str]:
            player = view.players[seat]
            backs = [Face(None)] * (len(player.slots) - len(player.up))
            return [*backs, *map(Face, player.up)], words("vandtia-in-hand", count=player.in_hand)

        depth = len(view.pile) - view.pile.index(view.to_beat) if view.to_beat else 1
        top = view.pile[-min(4, max(depth, run_on_top(view.pile))) :]
        stock = (Face(None),) if view.stock else ()
        spots = (
            Spot(words("vandtia-stock"), stock, str(view.stock)),
            Spot(words("vandtia-pile"), tuple(map(Face, top)), str(len(view.pile))),
            *seat_spots(sight, spot),
        )
        if view.swapping:
            up = chosen if sight.table.my_turn else view.up
            hand = [Face(card, raised=card in up) for card in in_order(view.hand + view.up)]
        else:
            playable = {move.cards[0].rank for move in distinct(view) if move.cards}
            my_turn = sight.table.my_turn
            hand = [Face(card, my_turn and card.rank not in playable) for card in view.source]
        return Layout(words.ranks, spots, tuple(hand))

    def tell_move(self, words: Words, move: Move) -> str:
        return words(f"vandtia-move-{move.verb}", cards=words.cards(move.cards))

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
                return Refusal("not-held")
            left.remove(card)
            picked.append(card)
        return Move(0, verb, in_order(picked))


def _held(words: Words, key: str, cards: Cards) -> str:
    return words(key, cards=words.cards(cards)) if cards else ""


def _tell(sight: Sight, event: Event) -> str:
    words = sight.words
    failed = "-fails" if event.cards and event.taken else ""
    told = words(
        f"vandtia-event-{event.verb}{failed}",
        name=sight.who(event.seat),
        you=event.seat == sight.table.seat,
        cards=words.cards(event.cards),
        count=len(event.taken),
    )
    burnt = words("vandtia-burns", count=len(event.burnt)) if event.burnt else ""
    return " ".join(filter(None, (told, burnt, words("vandtia-out") if event.out else "")))


def _showing(sight: Sight, seat: int) -> str:
    player, words = sight.table.deal.players[seat], sight.words
    # Under face-up cards there are always three, and saying so would wrap the line on a phone.
    blind = 0 if player.up else len(player.slots)
    parts = (
        words.cards(player.up),
        words("vandtia-in-hand", count=player.in_hand) if player.in_hand else "",
        words("vandtia-face-down", count=blind) if blind else "",
    )
    return f"{sight.who(seat)}: {' · '.join(filter(None, parts)) or words('vandtia-out')}"


def _counts(sight: Sight) -> list[Move]:
    """The plays of the rank that the reader has just pressed."""
    if not sight.menu.isdecimal():
        return []
    moves = distinct(sight.table.deal)
    return [move for move in moves if move.cards and move.cards[0].rank == int(sight.menu)]


def _label(words: Words, move: Move, counted: bool) -> str:
    rank = words.rank(move.cards[0].rank)
    return f"{rank} ×{len(move.cards)}" if counted else rank


def _rank_button(sight: Sight, moves: list[Move], rank: int) -> Button:
    plays = [move for move in moves if move.cards and move.cards[0].rank == rank]
    label = sight.words.rank(rank)
    if len(plays) > 1:
        return sight.button(label, "narrow", sight.table.turn.number, rank)
    return sight.move_button(label, plays[0].action)


def _warning(sight: Sight) -> str:
    view: VandtiaView = sight.table.deal
    if view.slots:
        return ""
    risky = [move for move in distinct(view) if move.cards and view.strands(move.cards)]
    plays = ", ".join(_label(sight.words, move, len(move.cards) > 1) for move in risky)
    return sight.words("vandtia-warning", plays=plays) if risky else ""
