"""Hearts in a chat."""

from collections.abc import Sequence
from itertools import accumulate, groupby

from bots.games.game_screens import GameScreens, as_typed
from bots.games.hearts import tricks
from bots.games.hearts.story import HeartsStory
from bots.pictures.scene import Chart, Face, Scene, Track
from bots.wording.scores import as_a_sum, figure
from bots.wording.table.story_data import StoryData
from bots.wording.text import Line, packed
from bots.wording.translator import SUIT_SIGNS
from bots.wording.typed import plain_words, read_typed_cards
from engine.cards import in_order
from engine.game import Move, Refusal, Rule
from engine.hearts.tricks import PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView

_STORY = HeartsStory("hearts")
_PASS_WORDS = ("pass", "pass the cards", "передать", "передаю", "передать карты", "готово")


class HeartsTyping(Rule):
    UNREADABLE = "hearts-unreadable"


class HeartsScreens(GameScreens):
    names: Sequence[str] = ("hearts", "червы", "черви", "chervy")
    stems: Sequence[str] = ("heart", "черв", "cherv")
    unreadable: Rule = HeartsTyping.UNREADABLE

    def facts(self, data: StoryData) -> list[Line]:
        results = data.table.results
        if not results:
            return []
        sums = [
            f"{data.who(seat)}: {as_a_sum(*(result[seat] for result in results))}"
            + (f" = {figure(total)}" if len(results) > 1 else "")
            for seat, total in enumerate(data.table.totals)
        ]
        return [data.tr("hearts-by-deal"), *sums]

    def calls_for_a_gesture(self, data: StoryData) -> bool:
        view: HeartsView = data.table.deal
        latest = (*view.tricks[-1:], view.trick)
        return any(QUEEN_OF_SPADES in trick.cards or trick.has_jack(view.terms) for trick in latest)

    def position(self, data: StoryData, pictured: bool, on_buttons: bool) -> list[list[Line]]:
        view: HeartsView = data.table.deal
        tr, now = data.tr, list[Line]()
        if view.passing:
            now = [tr("hearts-passing-to", offset=view.pass_offset), *tricks.passes(data)]
        elif view.trick.cards:
            now = [*tricks.on_the_table(data)]
        deal = tricks.which_deal(data)
        suits = [
            " ".join([SUIT_SIGNS[suit], *(tr.rank(card.rank) for card in cards)])
            for suit, cards in groupby(data.table.game.arrange(view.hand), lambda card: card.suit)
        ]
        if pictured:
            # A picture may fail to load, so the hand is still written unless the buttons have it.
            hand = [] if on_buttons else packed(suits)
            return [[deal, *tricks.moon_before_the_jack(data), *now], [*hand]]
        scores = [tr("hearts-score", deal=deal), *_STORY.scoreboard(data)]
        return [now, [*scores, *tricks.points_taken(data)], [*suits]]

    def examples(self, data: StoryData) -> list[str]:
        if (choice := data.offers.choice) is None:
            return super().examples(data)
        is_ticked = len(data.table.turn.chosen) == choice.size
        highest = " ".join(as_typed(data.tr, card) for card in choice.among[-choice.size :])
        return [data.tr("hearts-pass").lower()] * is_ticked + [highest]

    def picture(self, data: StoryData) -> Scene:
        return super().picture(data) if data.table.finished_at is None else _chart(data)

    def before(self, data: StoryData, seat: int) -> list[Face]:
        """The last trick stays on the table, dimmed, until the next is led."""
        view: HeartsView = data.table.deal
        if view.trick.cards or not view.tricks:
            return super().before(data, seat)
        last = [event for event in data.events() if event.seat == seat and not event.idle][-1]
        return [Face(last.cards[0], dimmed=True)]

    def read_move(self, text: str, view: HeartsView) -> Move | Refusal | None:
        if view.passing and plain_words(text) in _PASS_WORDS:
            return Move(0, "pass")
        cards = read_typed_cards(text)
        return (
            None if cards is None else Move(0, "pass" if view.passing else "play", in_order(cards))
        )


def _chart(data: StoryData) -> Chart:
    table = data.table
    tracks = tuple(
        Track(
            data.plain_name(seat),
            tuple(accumulate(result[seat] for result in table.results)),
            computer=table.seats[seat].person is None,
        )
        for seat in range(PLAYERS)
    )
    return Chart(data.tr("chart"), tracks, _STORY.target(table.options))
