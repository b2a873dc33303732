"""How any game is told. Each has its own wording, and refines what it needs to."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import count, takewhile
from typing import Any, NamedTuple

from bots.wording import house_rules
from bots.wording.scores import as_a_sum, figure, signed
from bots.wording.table.story_data import StoryData, Voice
from bots.wording.text import Line, bold, packed
from bots.wording.translator import Translator
from engine.cards import Card, Cards
from engine.game import Move, Scores, totals
from engine.games import GAMES
from engine.options import Option, Options, picks
from engine.zones import Event, ZoneKind

_LATEST_EVENTS = 4


class Standings(NamedTuple):
    headline: str
    figures: Sequence[str]

    @property
    def lines(self) -> list[Line]:
        return [bold(self.headline), *self.figures]


class Mover(NamedTuple):
    voice: Voice
    name: str
    seats: Sequence[str]  # everyone's name at the time
    reader: int | None = None  # the seat that the reader had then


class Glyph(StrEnum):
    """The small pictures that the page can draw on the cloth, or on a card."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NOWHERE = "nowhere"
    HEART = "heart"
    BROKEN = "broken"
    RESET = "reset"
    CLEAR = "clear"
    BURN = "burn"
    AGAIN = "again"
    BONUS = "bonus"


class Sign(NamedTuple):
    glyph: Glyph
    text: str


class Example(NamedTuple):
    """What the rules' page with this number tells, in a game that has a review."""

    page: int
    deck: str  # its top
    before: str  # the moves that lead up to it
    moves: str
    earlier: Sequence[Scores] = ()


class Story:
    emblem = "AS KS"  # the cards that stand for it

    def __init__(self, game: str) -> None:
        self.game = game

    def rules(self, tr: Translator, options: Options) -> list[tuple[str, str]]:
        """Each page's title and text."""
        game = GAMES[self.game]
        tr = tr.under(game, options)
        listed = house_rules.listed(tr, game, options)
        return [
            (tr(f"{self.game}-rules-title-{n}"), tr(f"{self.game}-rules-{n}", house_rules=listed))
            for n in takewhile(lambda n: tr.has(f"{self.game}-rules-{n}"), count())
        ]

    def example(self, options: Options) -> Example | None:
        """Its moves are legal under these options."""
        return None

    def pick_label(self, tr: Translator, option: Option, value: int) -> str:
        """Of an option that is no switch, at no table in particular."""
        return tr(f"{self.game}-{option.name}", count=value)

    def option_label(self, data: StoryData, option: Option, value: int) -> str:
        return self.pick_label(data.tr, option, value)

    def describe_options(self, data: StoryData) -> str:
        """All but the house rules."""
        table = data.table
        chosen = (p for row in picks(table.game.declared, table.options) for p in row if p.is_on)
        return " · ".join(self.option_label(data, pick.option, pick.value) for pick in chosen)

    def options_note(self, data: StoryData) -> str:
        """What a lobby says beside its options."""
        return ""

    def target(self, options: Options) -> int | None:
        """The score that ends the game, if one does."""
        return None

    def caption(self, data: StoryData) -> str:
        """Which deal this is."""
        return ""

    def signs(self, data: StoryData) -> list[Sign]:
        """Up to two things about the deal that the cloth shows to all."""
        return []

    def powers(self, data: StoryData) -> dict[int | Card, Sign]:
        """What is special about some ranks, or single cards."""
        return {}

    def laid_out(self, data: StoryData) -> Cards:
        """The cards to show off once the deal is over."""
        return ()

    def prompt(self, data: StoryData) -> list[str]:
        """What the reader is asked to do, then any warnings."""
        return [data.tr("your-turn")]

    def remarks(self, data: StoryData) -> list[str]:
        """What is worth saying beside the cards to a reader who has seen them move."""
        return []

    def tell(self, data: StoryData, event: Event) -> str:
        told = self.tell_move(data.tr, Move(event.seat, event.verb, event.cards))
        return f"{data.mover(event.seat, event.number)}: {told}"

    def outcome(self, data: StoryData, event: Event) -> str:
        """What it led to, if `tell` leaves that out."""
        taken = [shift for shift in event.shifts if shift.target.kind is ZoneKind.TAKEN]
        if not taken or (seat := taken[0].target.seat) is None:
            return ""
        points, is_own = sum(shift.points for shift in taken), seat == data.table.seat
        name = data.names[seat]
        return data.tr("trick-taken", name=name, you=is_own, points=points, signed=signed(points))

    def tell_move(self, tr: Translator, move: Move) -> str:
        """In the game's words for it, or else as its cards or its button."""
        key, cards = f"{self.game}-move-{move.verb}", tr.cards(move.cards)
        return tr(key, cards=cards) if tr.has(key) else cards or tr(f"{self.game}-{move.verb}")

    def in_brief(self, data: StoryData, number: int) -> str:
        """A move that was made for the reader, as one of a list."""
        return self.tell_move(data.tr, data.table.own_moves[number].move)

    def recent(self, data: StoryData) -> list[str]:
        """What has happened since the reader's last move; of a finished deal, how it ended.

        However much else is left out, it holds every move of their own seat's since then.
        """
        events = data.events(min(data.table.seen, max(0, data.table.moves - 1)))
        own = [event for event in events[:-_LATEST_EVENTS] if event.number in data.table.own_moves]
        return [line for e in (*own, *events[-_LATEST_EVENTS:]) for line in self._lines(data, e)]

    def log(self, data: StoryData) -> list[list[str]]:
        """The deal so far: the lines of each trick or move."""
        return [self._lines(data, event) for event in data.events()]

    def facts(self, data: StoryData) -> list[str]:
        """What opens This deal."""
        return []

    def scoreboard(self, data: StoryData) -> list[str]:
        """Who plays and how they stand, in brief."""
        return packed(f"{data.who(seat)} {figure(n)}" for seat, n in enumerate(data.table.totals))

    def inheritance(self, data: StoryData) -> str:
        """What a latecomer takes over with the seat."""
        return data.tr(f"{self.game}-inherited")

    def standings(self, data: StoryData) -> Standings:
        """Of a finished game, whose cards may no longer be known."""
        rows = score_rows(data, len(data.table.results) - 1)
        return Standings(self.verdict(data.tr, data.names, data.table.totals), rows)

    def verdict(self, tr: Translator, names: Sequence[str], scores: Scores) -> str:
        winners = [names[seat] for seat, score in enumerate(scores) if score == min(scores)]
        return tr("winner", names=", ".join(winners))

    def tell_decision(self, tr: Translator, view: Any) -> str:
        """What the seat faced, in a review."""
        return ""

    def tell_ending(self, tr: Translator, view: Any) -> str:
        """What decided a finished deal for the seat, naming nobody."""
        return ""

    def still_at_stake(self, tr: Translator, view: Any) -> str:
        """What the seat knew to be left to play for, beyond the cards that it saw."""
        return ""

    def tell_step(self, tr: Translator, move: Move, mover: Mover, after: Any) -> str:
        """A move of a deal whose cards lie open. `after` is the public view."""
        return f"{mover.name}: {self.tell_move(tr, move)}"

    def _lines(self, data: StoryData, event: Event) -> list[str]:
        return [*filter(None, (self.tell(data, event), self.outcome(data, event)))]


def rank_label(tr: Translator, move: Move, counted: bool) -> str:
    rank = tr.rank(move.cards[0].rank)
    return f"{rank} ×{len(move.cards)}" if counted else rank


def score_rows(data: StoryData, deal: int) -> list[str]:
    """After that deal, the lowest first. Its points are written as a sum, to be counted once."""
    results, rows = data.table.results, []
    points, after = results[deal], totals(results[: deal + 1], len(data.table.seats))
    for seat in sorted(range(len(after)), key=after.__getitem__):
        added = f"{as_a_sum(after[seat] - points[seat], points[seat])} = " if deal else ""
        rows.append(f"{data.who(seat)}: {added}{figure(after[seat])}")
    return rows
