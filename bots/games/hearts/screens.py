"""Hearts on the screen."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from bots.chat.screens.data import ScreenData
from bots.games.base import (
    Keys,
    Mover,
    Offer,
    Standings,
    choice_keys,
    how_to_type,
    queue_button,
    score_rows,
    seat_spots,
)
from bots.games.hearts import story as hearts_story
from bots.messengers.screen import Line, packed
from bots.pictures.scene import Chart, Face, Layout, Scene, Track
from bots.wording.translator import SUIT_SIGNS, Translator
from bots.wording.typed import plain_words, read_typed_cards
from engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards, in_order, read_card
from engine.game import Holding, Move, Options, Refusal, Rule, Scores
from engine.hearts.tricks import PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView
from engine.table.model import Pace, Phase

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

_PASS_WORDS = ("pass", "pass the cards", "передать", "передаю", "передать карты", "готово")
_SUIT_ORDER = (SPADES, HEARTS, CLUBS, DIAMONDS)


class TypingRule(Rule):
    UNREADABLE = "hearts-unreadable"


class HeartsScreens:
    names: Sequence[str] = ("hearts", "червы", "черви", "chervy")
    stems: Sequence[str] = ("heart", "черв", "cherv")
    unreadable: Rule = TypingRule.UNREADABLE

    def offers(self, data: ScreenData) -> list[list[Offer]]:
        keys = [
            Offer(_length(data, options, "button"), options == data.table.options, name)
            for name, options in LENGTHS.items()
        ]
        return [keys[:2], keys[2:]]

    def option_choices(self, options: Options) -> Mapping[str, Options]:
        return LENGTHS

    def describe_options(self, data: ScreenData) -> str:
        return _length(data, data.table.options, "line")

    def story(self, data: ScreenData) -> list[Line]:
        return hearts_story.since_last_move(data)

    def facts(self, data: ScreenData) -> list[list[Line]]:
        return hearts_story.facts(data)

    def log(self, data: ScreenData) -> list[list[Line]]:
        return hearts_story.log(data)

    def scoreboard(self, data: ScreenData) -> list[str]:
        return packed(f"{data.who(seat)} {total}" for seat, total in enumerate(data.table.totals))

    def inheritance(self, data: ScreenData) -> str:
        view: HeartsView = data.table.deal
        assert view.seat is not None
        taken = sum(
            trick.points
            for number, trick in enumerate(view.tricks)
            if trick.winner == view.seat and not hearts_story.is_readers(data, number)
        )
        return data.tr("hearts-inherited", total=view.totals[view.seat], taken=taken)

    def calls_for_a_gesture(self, data: ScreenData) -> bool:
        view: HeartsView = data.table.deal
        return any(QUEEN_OF_SPADES in trick.cards for trick in (*view.tricks[-1:], view.trick))

    def position(self, data: ScreenData) -> list[list[Line]]:
        view: HeartsView = data.table.deal
        tr, now = data.tr, list[Line]()
        if view.passing:
            now = [tr("hearts-passing", offset=view.pass_offset), *hearts_story.passes(data)]
        elif view.trick.cards:
            now = [*hearts_story.plays(data, len(view.tricks), tr("hearts-on-table"))]
        deals = view.options.get("deals", 0)
        deal = tr("hearts-deal", deal=view.number + 1, deals=deals, target=view.options["target"])
        suits = [
            " ".join([SUIT_SIGNS[suit[0].suit], *(tr.rank(card.rank) for card in suit)])
            for suit in by_suit(view.hand)
        ]
        if data.pictured:
            # A picture may fail to load, so the hand is still written unless the buttons have it.
            return [[deal, *now], [] if data.buttons_hold_the_hand else [*packed(suits)]]
        scores = [tr("hearts-score", deal=deal), *self.scoreboard(data)]
        return [now, [*scores, *hearts_story.points_taken(data)], [*suits]]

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
            return choice_keys(data, by_suit(view.hand), data.tr("hearts-pass"))
        return Keys(
            [
                [data.move_button(data.tr.card(card), Move(0, "play", (card,))) for card in suit]
                for suit in by_suit(view.playable)
            ]
        )

    def queue_keys(self, data: ScreenData, choices: Sequence[str]) -> tuple[str, Keys]:
        tr, queued = data.tr, data.table.turn.queued
        groups = [
            [queue_button(data, tr.card(card), str(card)) for card in suit]
            for suit in by_suit(tuple(map(read_card, choices)))
        ]
        if queued:
            return tr("hearts-queued", card=tr.card(read_card(queued))), Keys(groups)
        return tr("hearts-queue"), Keys(groups)

    def standings(self, data: ScreenData) -> Standings:
        table = data.table
        rows = score_rows(data, len(table.results) - 1)
        return Standings(self.verdict(data.tr, data.names, table.totals), rows)

    def verdict(self, tr: Translator, names: Sequence[str], scores: Scores) -> str:
        winners = [names[seat] for seat, score in enumerate(scores) if score == min(scores)]
        return tr("hearts-winner", names=", ".join(winners))

    def what_would_do(self, data: ScreenData, rule: Rule) -> str:
        view: HeartsView = data.table.deal
        if view.passing or rule is self.unreadable:
            return how_to_type(data, self.examples(data))
        return data.tr("would-do", cards=data.tr.cards(view.playable))

    def examples(self, data: ScreenData) -> list[str]:
        view: HeartsView = data.table.deal
        tr = data.tr

        def short(card: Card) -> str:
            return tr.rank(card.rank).lower() + tr.pick("typed-suit-letters", card.suit)

        if view.passing:
            confirm = [tr("hearts-pass").lower()] if len(data.table.turn.chosen) == 3 else []
            return [*confirm, " ".join(map(short, sorted(view.hand)[-3:]))]
        card = min(view.playable)
        rank, suit = tr.pick("typed-ranks", card.rank - 2), tr.pick("typed-suits", card.suit)
        return [short(card), f"{rank} {suit}"]

    def scene(self, data: ScreenData) -> Scene:
        table = data.table
        if table.finished_at is not None:
            return _chart(data)
        view: HeartsView = table.deal
        # The last trick stays on the table, dimmed, until the next is led.
        taken_in = bool(view.tricks) and not view.trick.cards
        trick = view.tricks[hearts_story.tricks_worth_telling(view) - 1] if taken_in else view.trick
        played = dict(trick.plays)

        def spot(seat: int) -> tuple[list[Face], str]:
            taken = view.taken[seat] if view.to_move else 0
            note = f"{table.totals[seat]} + {taken}" if taken else str(table.totals[seat])
            return [Face(played[seat], dimmed=taken_in)] if seat in played else [], note

        playable = view.playable or view.hand
        hand = tuple(
            Face(
                card,
                card not in playable,
                card in table.turn.chosen or str(card) == table.turn.queued,
            )
            for suit in by_suit(view.hand)
            for card in suit
        )
        return Layout(data.tr.ranks, tuple(seat_spots(data, spot)), hand)

    def tell_move(self, tr: Translator, move: Move) -> str:
        return tr(f"hearts-move-{move.verb}", cards=tr.cards(move.cards))

    def laid_open(self, holding: Holding) -> dict[str, Sequence[Card]]:
        return {"hearts-open-hand": [card for suit in by_suit(holding.hand) for card in suit]}

    def tell_decision(self, tr: Translator, view: HeartsView) -> str:
        if view.passing:
            return tr("hearts-decision-pass")
        trick, cards = len(view.tricks) + 1, tr.cards(view.trick.cards)
        return tr(f"hearts-decision-{'follow' if cards else 'lead'}", trick=trick, cards=cards)

    def tell_step(self, tr: Translator, move: Move, mover: Mover, after: HeartsView) -> str:
        if move.verb == "pass":
            return f"{mover.name}: {tr('hearts-step-pass', cards=tr.cards(move.cards))}"
        told = f"{mover.name}: {self.tell_move(tr, move)}"
        if after.trick.cards:
            return told
        trick, number = after.tricks[-1], len(after.tricks)
        taker, own = mover.seats[trick.winner], int(trick.winner == mover.reader)
        taken = tr("hearts-step-trick", trick=number, name=taker, own=own, points=trick.points)
        return f"{told}. {taken}"

    def read_move(self, text: str, view: HeartsView) -> Move | Refusal | None:
        if view.passing and plain_words(text) in _PASS_WORDS:
            return Move(0, "pass")
        cards = read_typed_cards(text)
        return (
            None if cards is None else Move(0, "pass" if view.passing else "play", in_order(cards))
        )

    def legal_readings(self, text: str, view: HeartsView) -> list[Move]:
        return []


def by_suit(cards: Cards) -> list[list[Card]]:
    high_first = sorted(cards, reverse=True)
    suits = ([card for card in high_first if card.suit == suit] for suit in _SUIT_ORDER)
    return [suit for suit in suits if suit]


def _length(data: ScreenData, options: Options, form: str) -> str:
    if deals := options.get("deals"):
        label = data.tr("hearts-length-deals", count=deals)
    else:
        label = data.tr("hearts-length-target", count=options["target"])
        deals = max(1, round(options["target"] / POINTS_A_DEAL))
    if data.table.pace is Pace.LIVE or data.table.phase is not Phase.LOBBY:
        return label
    days = round(deals * DELAYS_A_DEAL * MEAN_DELAY_HOURS / 24)
    return data.tr(f"hearts-estimate-{form}", length=label, count=days)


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
