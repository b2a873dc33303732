"""Hearts on the screen."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bots.screens.actions import PickOption
from bots.screens.data import ScreenData
from bots.screens.game import Keys, Standings, choice_keys, queue_button, seat_spots
from bots.screens.scene import Chart, Face, Layout, Scene, Track
from bots.screens.screen import Line, Rows, bold, ticked
from bots.screens.translator import SUIT_SIGNS, Translator
from bots.screens.typed import plain_words, read_typed_cards
from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards, in_order, read_card
from engine.game import Move, Options, Refusal, Rule
from engine.hearts.tricks import PLAYERS, Trick
from engine.hearts.view import HeartsView
from engine.table.model import Pace

LENGTHS: dict[str, Options] = {
    "100": {"target": 100},
    "50": {"target": 50},
    "4": {"target": 100, "deals": 4},
    "1": {"target": 100, "deals": 1},
}
# A deal by days lasts this many of the people's mean delays, and brings the leader this much
# nearer the target. Both are measured by `python -m tests.benchmarks.waits`.
DELAYS_A_DEAL = 31
POINTS_A_DEAL = 9.3
MEAN_DELAY_HOURS = 2

_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_TRICKS_TOLD = 3


class TypingRule(Rule):
    UNREADABLE = "hearts-unreadable"


class HeartsScreens:
    names: Sequence[str] = ("hearts", "червы", "черви", "chervy")
    unreadable: Rule = TypingRule.UNREADABLE

    def option_buttons(self, data: ScreenData) -> Rows:
        keys = [
            data.button(
                ticked(_length(data, options), options == data.table.options), PickOption, name
            )
            for name, options in LENGTHS.items()
        ]
        return [keys[:2], keys[2:]]

    def option_choices(self, options: Options) -> Mapping[str, Options]:
        return LENGTHS

    def describe_options(self, data: ScreenData) -> str:
        return _length(data, data.table.options, estimate=not data.table.alone)

    def story(self, data: ScreenData) -> list[Line]:
        view: HeartsView = data.table.deal
        tr, lines = data.tr, list[Line]()
        passes = PLAYERS if view.pass_offset else 0
        if view.received and data.table.seen < passes:
            lines.append(tr("hearts-received", cards=tr.cards(view.received)))
        done = _tricks_worth_telling(view)
        first = min((data.table.seen - passes) // PLAYERS, done - 1)
        for number in range(max(0, first, done - _TRICKS_TOLD), done):
            trick = view.tricks[number]
            told = tr(
                "hearts-trick",
                number=number + 1,
                name=data.who(trick.winner),
                you=trick.winner == view.seat,
                points=trick.points,
            )
            lines += [told, _plays(data, trick)]
        if done < len(view.tricks):
            lines.append(tr("hearts-points-gone"))
        return lines

    def position(self, data: ScreenData) -> list[list[Line]]:
        view: HeartsView = data.table.deal
        tr = data.tr
        if view.passing:
            now: list[Line] = [tr("hearts-passing", offset=view.pass_offset)]
            if view.passed:
                now.append(tr("hearts-passed", cards=tr.cards(view.passed)))
        elif view.trick.cards:
            now = [[bold(tr("hearts-on-table")), " " + _plays(data, view.trick)]]
        else:
            now = []
        scores = " · ".join(
            f"{data.who(seat)} {total}" + (f" (+{taken})" if taken else "")
            for seat, (total, taken) in enumerate(zip(view.totals, view.taken, strict=True))
        )
        hand: list[Line] = [
            " ".join([SUIT_SIGNS[suit[0].suit], *(tr.rank(card.rank) for card in suit)])
            for suit in _by_suit(view.hand)
        ]
        deals = view.options.get("deals", 0)
        score = tr("hearts-score", deal=view.number + 1, deals=deals, target=view.options["target"])
        return [[*now, score, scores], hand]

    def prompt(self, data: ScreenData) -> list[str]:
        view: HeartsView = data.table.deal
        tr = data.tr
        if view.passing:
            assert view.seat is not None
            receiver = data.names[(view.seat + view.pass_offset) % PLAYERS]
            chosen = data.table.turn.chosen
            return [
                tr("hearts-choose", name=receiver),
                tr("hearts-chosen", cards=tr.cards(chosen)) if chosen else "",
            ]
        if view.trick.cards or not view.tricks:
            return [tr("your-turn")]
        return [tr("hearts-your-lead", broken=view.broken)]

    def keys(self, data: ScreenData) -> Keys:
        view: HeartsView = data.table.deal
        if view.passing:
            return choice_keys(data, _by_suit(view.hand), data.tr("hearts-pass"))
        return Keys(
            [
                [data.move_button(data.tr.card(card), Move(0, "play", (card,))) for card in suit]
                for suit in _by_suit(view.playable)
            ]
        )

    def queue_keys(self, data: ScreenData, choices: Sequence[str]) -> tuple[str, Keys]:
        tr, queued = data.tr, data.table.turn.queued
        groups = [
            [queue_button(data, tr.card(card), str(card)) for card in suit]
            for suit in _by_suit(tuple(map(read_card, choices)))
        ]
        if queued:
            return tr("hearts-queued", card=tr.card(read_card(queued))), Keys(groups)
        return tr("hearts-queue"), Keys(groups)

    def standings(self, data: ScreenData) -> Standings:
        totals = data.table.totals
        ranked = sorted(range(PLAYERS), key=totals.__getitem__)
        winners = ", ".join(data.names[seat] for seat in ranked if totals[seat] == min(totals))
        rows = [f"{data.who(seat)}: {totals[seat]}" for seat in ranked]
        return Standings(data.tr("hearts-winner", names=winners), rows)

    def scene(self, data: ScreenData) -> Scene:
        table = data.table
        if table.finished_at is not None:
            return _chart(data)
        view: HeartsView = table.deal
        # The last trick stays on the table, dimmed, until the next is led.
        taken_in = bool(view.tricks) and not view.trick.cards
        trick = view.tricks[_tricks_worth_telling(view) - 1] if taken_in else view.trick
        played = dict(trick.plays)

        def spot(seat: int) -> tuple[list[Face], str]:
            taken = view.taken[seat] if view.to_move else 0
            note = f"{table.totals[seat]} +{taken}" if taken else str(table.totals[seat])
            return [Face(played[seat], dimmed=taken_in)] if seat in played else [], note

        playable = view.playable or view.hand
        hand = tuple(
            Face(
                card,
                card not in playable,
                card in table.turn.chosen or str(card) == table.turn.queued,
            )
            for suit in _by_suit(view.hand)
            for card in suit
        )
        return Layout(data.tr.ranks, tuple(seat_spots(data, spot)), hand)

    def tell_move(self, tr: Translator, move: Move) -> str:
        return tr(f"hearts-move-{move.verb}", cards=tr.cards(move.cards))

    def read_move(self, text: str, view: HeartsView) -> Move | Refusal | None:
        if view.passing and plain_words(text) in ("pass", "передать", "передаю"):
            return Move(0, "pass")
        cards = read_typed_cards(text)
        return (
            None if cards is None else Move(0, "pass" if view.passing else "play", in_order(cards))
        )


def _by_suit(cards: Cards) -> list[list[Card]]:
    high_first = sorted(cards, reverse=True)
    suits = ([card for card in high_first if card.suit == suit] for suit in _SUIT_ORDER)
    return [suit for suit in suits if suit]


def _tricks_worth_telling(view: HeartsView) -> int:
    """Once the points are gone the club plays the rest out, and those tricks are no news."""
    if view.to_move:
        return len(view.tricks)
    return max(number for number, trick in enumerate(view.tricks, 1) if trick.points)


def _plays(data: ScreenData, trick: Trick) -> str:
    return " · ".join(f"{data.who(seat)} {data.tr.card(card)}" for seat, card in trick.plays)


def _length(data: ScreenData, options: Options, estimate: bool = True) -> str:
    if deals := options.get("deals"):
        label = data.tr("hearts-length-deals", count=deals)
    else:
        label = data.tr("hearts-length-target", count=options["target"])
        deals = max(1, round(options["target"] / POINTS_A_DEAL))
    if data.table.pace is Pace.LIVE or not estimate:
        return label
    days = round(deals * DELAYS_A_DEAL * MEAN_DELAY_HOURS / 24)
    return f"{label} · ≈ {data.tr('days', count=days)}"


def _chart(data: ScreenData) -> Chart:
    table = data.table
    tracks = tuple(
        Track(
            data.plain_name(seat),
            tuple(accumulate(result[seat] for result in table.results)),
            computer=table.seats[seat].person is None,
        )
        for seat in range(PLAYERS)
    )
    target = None if "deals" in table.options else table.options["target"]
    return Chart(data.tr("hearts-chart"), tracks, target)
