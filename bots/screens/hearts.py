"""Hearts on the screen."""

from collections.abc import Sequence
from itertools import accumulate

from bots.screens.game import Keys, choice_keys, queue_button, seat_spots
from bots.screens.scene import Chart, Face, Layout, Scene, Track
from bots.screens.screen import Line, Rows, bold, ticked
from bots.screens.sight import COMPUTER, Sight
from bots.screens.typed import plain_words, read_typed_cards
from bots.screens.words import SUIT_SIGNS, Words
from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards, in_order, read_card
from engine.game import Move, Options, Refusal
from engine.hearts.tricks import PLAYERS, Trick
from engine.hearts.view import HeartsView
from engine.table.model import Pace

# Each length of game: its options, and the deals that it takes.
LENGTHS: dict[str, tuple[dict[str, int | bool], float]] = {
    "100": ({"target": 100}, 11),
    "50": ({"target": 50}, 5),
    "4": ({"target": 100, "deals": 4}, 4),
    "1": ({"target": 100, "deals": 1}, 1),
}
# A deal by days lasts this many of the people's mean delays. This and the deals above are
# measured by `python -m tests.benchmarks.waits`.
DELAYS_A_DEAL = 31
MEAN_DELAY_HOURS = 2

_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)
_TRICKS_TOLD = 3


class HeartsScreens:
    names: Sequence[str] = ("hearts", "червы", "черви", "chervy")

    def option_buttons(self, sight: Sight) -> Rows:
        keys = [
            sight.button(
                ticked(_length(sight, name), options == sight.table.options), "option", name
            )
            for name, (options, _) in LENGTHS.items()
        ]
        return [keys[:2], keys[2:]]

    def with_option(self, options: Options, option: str) -> dict[str, int | bool] | None:
        return LENGTHS[option][0] if option in LENGTHS else None

    def describe_options(self, sight: Sight) -> str:
        name = next(name for name, (o, _) in LENGTHS.items() if o == sight.table.options)
        return sight.words(f"hearts-length-{name}") if sight.table.alone else _length(sight, name)

    def story(self, sight: Sight) -> list[Line]:
        view: HeartsView = sight.table.deal
        words, lines = sight.words, list[Line]()
        passes = PLAYERS if view.pass_offset else 0
        if view.received and sight.table.seen < passes:
            lines.append(words("hearts-received", cards=words.cards(view.received)))
        done = _tricks_worth_telling(view)
        first = min((sight.table.seen - passes) // PLAYERS, done - 1)
        for number in range(max(0, first, done - _TRICKS_TOLD), done):
            trick = view.tricks[number]
            told = words(
                "hearts-trick",
                number=number + 1,
                name=sight.who(trick.winner),
                you=trick.winner == view.seat,
                points=trick.points,
            )
            lines += [told, _plays(sight, trick)]
        if done < len(view.tricks):
            lines.append(words("hearts-points-gone"))
        return lines

    def position(self, sight: Sight) -> list[list[Line]]:
        view: HeartsView = sight.table.deal
        words = sight.words
        if view.passing:
            now: list[Line] = [words("hearts-passing", offset=view.pass_offset)]
            if view.passed:
                now.append(words("hearts-passed", cards=words.cards(view.passed)))
        elif view.trick.cards:
            now = [[bold(words("hearts-on-table")), " " + _plays(sight, view.trick)]]
        else:
            now = []
        scores = " · ".join(
            f"{sight.who(seat)} {total}" + (f" (+{taken})" if taken else "")
            for seat, (total, taken) in enumerate(zip(view.totals, view.taken, strict=True))
        )
        hand: list[Line] = [
            " ".join([SUIT_SIGNS[suit[0].suit], *(words.rank(card.rank) for card in suit)])
            for suit in _by_suit(view.hand)
        ]
        deals = view.options.get("deals", 0)
        score = words(
            "hearts-score", deal=view.number + 1, deals=deals, target=view.options["target"]
        )
        return [[*now, score, scores], hand]

    def prompt(self, sight: Sight) -> list[str]:
        view: HeartsView = sight.table.deal
        words = sight.words
        if view.passing:
            assert view.seat is not None
            receiver = sight.names[(view.seat + view.pass_offset) % PLAYERS]
            chosen = sight.table.turn.chosen
            return [
                words("hearts-choose", name=receiver),
                words("hearts-chosen", cards=words.cards(chosen)) if chosen else "",
            ]
        if view.trick.cards or not view.tricks:
            return [words("your-turn")]
        return [words("hearts-your-lead", broken=view.broken)]

    def keys(self, sight: Sight) -> Keys:
        view: HeartsView = sight.table.deal
        if view.passing:
            return choice_keys(sight, _by_suit(view.hand), sight.words("hearts-pass"))
        return Keys(
            [
                [sight.move_button(sight.words.card(card), f"play {card}") for card in suit]
                for suit in _by_suit(view.playable)
            ]
        )

    def queue_keys(self, sight: Sight, choices: Sequence[str]) -> tuple[str, Keys]:
        words, queued = sight.words, sight.table.turn.queued
        groups = [
            [queue_button(sight, words.card(card), str(card)) for card in suit]
            for suit in _by_suit(tuple(map(read_card, choices)))
        ]
        if queued:
            return words("hearts-queued", card=words.card(read_card(queued))), Keys(groups)
        return words("hearts-queue"), Keys(groups)

    def outcome(self, sight: Sight) -> list[Line]:
        totals = sight.table.totals
        ranked = sorted(range(PLAYERS), key=totals.__getitem__)
        winners = ", ".join(sight.names[seat] for seat in ranked if totals[seat] == min(totals))
        rows = [f"{sight.who(seat)}: {totals[seat]}" for seat in ranked]
        return [bold(sight.words("hearts-winner", names=winners)), *rows]

    def scene(self, sight: Sight) -> Scene:
        table = sight.table
        if table.finished_at is not None:
            return _chart(sight)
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
        return Layout(sight.words.ranks, tuple(seat_spots(sight, spot)), hand)

    def tell_move(self, words: Words, move: Move) -> str:
        return words(f"hearts-move-{move.verb}", cards=words.cards(move.cards))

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


def _plays(sight: Sight, trick: Trick) -> str:
    return " · ".join(f"{sight.who(seat)} {sight.words.card(card)}" for seat, card in trick.plays)


def _length(sight: Sight, name: str) -> str:
    label = sight.words(f"hearts-length-{name}")
    if sight.table.pace is Pace.LIVE:
        return label
    days = round(LENGTHS[name][1] * DELAYS_A_DEAL * MEAN_DELAY_HOURS / 24)
    return f"{label} · ≈ {sight.words('days', count=days)}"


def _chart(sight: Sight) -> Chart:
    table = sight.table
    tracks = tuple(
        Track(
            sight.names[seat].removeprefix(COMPUTER),
            tuple(accumulate(result[seat] for result in table.results)),
            computer=table.seats[seat].person is None,
        )
        for seat in range(PLAYERS)
    )
    target = None if "deals" in table.options else table.options["target"]
    return Chart(sight.words("hearts-chart"), tracks, target)
