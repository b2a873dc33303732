"""Hearts in words."""

from bots.games.hearts import tricks
from bots.wording.table.story import Example, Glyph, Mover, Sign, Story
from bots.wording.table.story_data import StoryData
from bots.wording.translator import Translator
from engine.cards import Card, Cards
from engine.game import Move
from engine.hearts.terms import terms_of
from engine.hearts.tricks import ALL_POINTS, JACK_OF_DIAMONDS, PLAYERS, QUEEN_OF_SPADES
from engine.hearts.view import HeartsView
from engine.options import Option, Options
from engine.table.model import Pace, Phase
from engine.zones import Event, ZoneId, ZoneKind

# By `python -m tests.benchmarks.lengths`: for people who look five times a day,
DAYS_A_DEAL = 3.35
# and how much nearer the target a deal brings the leader. No other house rule changes either much.
POINTS_A_DEAL, POINTS_WITH_THE_JACK = 9.3, 6.3
_WAYS = (Glyph.NOWHERE, Glyph.LEFT, Glyph.ACROSS, Glyph.RIGHT)  # by the pass's offset
_EXAMPLE = Example(
    1,
    "AC 5C 6C 2D 4D 5D 7D 9D JD 3H 8H 2S 9S  2C 7C 8C 6D 8D TD QD KD 4H 9H QH 3S TS "
    "3C 9C TC JC 2H 5H TH KH 4S 5S 6S JS QS",
    "1 play 2C, 2 play JC, 3 play KC, 0 play AC",
    "0 play 7D, 1 play KD, 2 play QS, 3 play 3D",
    earlier=[(0, 0, 0, 0)] * 3,  # so that nobody passes
)


class HeartsStory(Story):
    emblem = "AH QS"

    caption = staticmethod(tricks.which_deal)
    recent = staticmethod(tricks.since_last_move)
    log = staticmethod(tricks.log)
    facts = staticmethod(tricks.facts)
    still_at_stake = staticmethod(tricks.jack_to_be_won)

    def pick_label(self, tr: Translator, option: Option, value: int) -> str:
        return tr(f"hearts-length-{option.name}", count=value)

    def option_label(self, data: StoryData, option: Option, value: int) -> str:
        return _length(data, {**data.table.options, "deals": 0, option.name: value}, "button")

    def describe_options(self, data: StoryData) -> str:
        return _length(data, data.table.options, "line")

    def options_note(self, data: StoryData) -> str:
        return data.tr("hearts-estimate") if data.table.pace is Pace.DAYS else ""

    def example(self, options: Options) -> Example:
        return _EXAMPLE

    def target(self, options: Options) -> int | None:
        terms = terms_of(options)
        return None if terms.deals else terms.target

    def signs(self, data: StoryData) -> list[Sign]:
        view: HeartsView = data.table.deal
        glyph, state = (Glyph.BROKEN, "broken") if view.broken else (Glyph.HEART, "unbroken")
        way = Sign(_WAYS[view.pass_offset], data.tr("hearts-sign-pass", offset=view.pass_offset))
        hearts = Sign(glyph, data.tr(f"hearts-sign-{state}"))
        if data.table.lesson and not view.broken:
            return [way]  # it has yet to say what that is
        return [way, hearts] if view.terms.passing else [hearts]

    def powers(self, data: StoryData) -> dict[int | Card, Sign]:
        if not terms_of(data.table.options).jack_of_diamonds:
            return {}
        return {JACK_OF_DIAMONDS: Sign(Glyph.BONUS, data.tr("hearts-power-jack"))}

    def laid_out(self, data: StoryData) -> Cards:
        """A moon's cards, and after them J♦ if the shooter took that too."""
        view: HeartsView = data.table.deal
        if ALL_POINTS not in view.taken:
            return ()
        cards = data.zones[ZoneId(ZoneKind.TAKEN, view.taken.index(ALL_POINTS))].marked
        return tuple(sorted(cards, key=lambda card: card == JACK_OF_DIAMONDS))

    def prompt(self, data: StoryData) -> list[str]:
        view: HeartsView = data.table.deal
        if view.passing:
            assert view.seat is not None
            receiver = data.names[(view.seat + view.pass_offset) % PLAYERS]
            return [data.tr("hearts-choose", name=receiver)]
        if view.trick.cards or not view.tricks:
            return [data.tr("your-turn")]
        return [data.tr("hearts-your-lead", broken=view.broken)]

    def remarks(self, data: StoryData) -> list[str]:
        view: HeartsView = data.table.deal
        return tricks.moon_before_the_jack(data) if view.tricks else tricks.passes(data)[1:]

    def tell(self, data: StoryData, event: Event) -> str:
        return "" if event.verb == "pass" else super().tell(data, event)

    def inheritance(self, data: StoryData) -> str:
        total = data.table.deal.totals[data.table.seat]
        return data.tr("hearts-inherited", total=total, taken=tricks.inherited_points(data))

    def tell_decision(self, tr: Translator, view: HeartsView) -> str:
        if view.passing:
            return tr("hearts-decision-pass")
        trick, cards = len(view.tricks) + 1, tr.cards(view.trick.cards)
        return tr(f"hearts-decision-{'follow' if cards else 'lead'}", trick=trick, cards=cards)

    def tell_ending(self, tr: Translator, view: HeartsView) -> str:
        assert view.seat is not None
        number = next(n for n, trick in enumerate(view.tricks) if QUEEN_OF_SPADES in trick.cards)
        side = (view.tricks[number].winner - view.seat) % PLAYERS
        what = "moon" if ALL_POINTS in view.taken else "queen"
        return tr(f"hearts-ways-{what}", side=side, trick=number + 1)

    def tell_step(self, tr: Translator, move: Move, mover: Mover, after: HeartsView) -> str:
        if move.verb == "pass":
            return f"{mover.name}: {tr('hearts-step-pass', cards=tr.cards(move.cards))}"
        told = super().tell_step(tr, move, mover, after)
        if after.trick.cards:
            return told
        trick, number = after.tricks[-1], len(after.tricks)
        taker, own = mover.seats[trick.winner], int(trick.winner == mover.reader)
        worth = tricks.worth(trick.counts_for(after.terms))
        taken = tr("hearts-step-trick", trick=number, name=taker, own=own, worth=worth)
        return f"{told}. {taken}"


def _length(data: StoryData, options: Options, form: str) -> str:
    terms = terms_of(options)
    if deals := terms.deals:
        label = data.tr("hearts-length-deals", count=deals)
    else:
        label = data.tr("hearts-length-target", count=terms.target)
        points = POINTS_WITH_THE_JACK if terms.jack_of_diamonds else POINTS_A_DEAL
        deals = max(1, round(terms.target / points))
    if data.table.pace is Pace.LIVE or data.table.phase is not Phase.LOBBY:
        return label
    days = round(deals * DAYS_A_DEAL)
    time = (
        data.tr("days", count=days) if days < 7 else data.tr("hearts-weeks", count=round(days / 7))
    )
    return data.tr(f"hearts-estimate-{form}", length=label, time=time)
