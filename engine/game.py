"""What every game tells the table, the records and the club players."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from engine.cards import DECK, Card, Cards, in_order, read_card, show_cards, write_cards
from engine.options import Option, Options, with_defaults
from engine.zones import Event, Zone, ZoneId, ZoneKind

Scores = tuple[int, ...]


class Level(StrEnum):
    NOVICE = "novice"
    REGULAR = "regular"
    MASTER = "master"


class Move(NamedTuple):
    """One seat's move. Its cards are always in order, so that equal moves compare equal."""

    seat: int
    verb: str
    cards: Cards = ()
    slot: int | None = None

    @property
    def is_blind(self) -> bool:
        """Whether it turns up an unseen card of the seat's own."""
        return self.slot is not None

    @property
    def action(self) -> str:
        """The move without its seat: `play QS`."""
        rest = write_cards(self.cards) if self.slot is None else self.slot
        return f"{self.verb} {rest}".rstrip()

    def __str__(self) -> str:
        return f"{self.seat} {self.action}"


def read_move(text: str) -> Move:
    """Read `0 pass 9H QS AH`. Whether the game allows it is the game's business."""
    words = text.split()
    if len(words) < 2 or not _is_digit(words[0]):
        raise ValueError(f"{text[:40]!r} is not a move: write a seat, a verb and its arguments")
    seat, verb, rest = int(words[0]), words[1].lower(), words[2:]
    if len(rest) == 1 and _is_digit(rest[0]):
        return Move(seat, verb, slot=int(rest[0]))
    return Move(seat, verb, in_order(map(read_card, rest)))


def read_moves(text: str) -> tuple[Move, ...]:
    """Several, with commas between."""
    return tuple(read_move(each) for each in text.split(",") if each.strip())


def _is_digit(word: str) -> bool:
    return len(word) == 1 and word in "0123456789"


class Rule(StrEnum):
    """What a refusal rests on. Each game, and each part of the club, lists its own."""

    __repr__ = str.__repr__


class MoveRule(Rule):
    """Those that every game has."""

    NOT_YOUR_TURN = "not-your-turn"
    NOT_HELD = "not-held"


@dataclass(frozen=True)
class Refusal:
    """Why something may not be done. Screens word the `rule`; `detail` is for records."""

    rule: Rule
    detail: str = ""


class Choice(NamedTuple):
    """A move put together card by card, such as the three cards to pass."""

    verb: str
    among: Cards
    size: int
    preset: Cards = ()


class Moment(NamedTuple):
    """Something worth a word in a summary. The heavier, the finer."""

    kind: str
    seat: int
    weight: int
    other: int | None = None
    cards: int = 0
    move: int = 0  # of the deal, since a seat may change hands
    by_stand_in: bool = False  # a club player made it for the seat's person


class Verdict(StrEnum):
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


class Reason(NamedTuple):
    """The figure that best tells two moves apart: a chance from 0 to 1, or points.

    A chance is just 0 or 1 only if that is forced.
    """

    kind: str
    better: Move
    figure: float
    worse: Move
    other_figure: float


EVEN = "even"  # the kind of reason for moves that playouts cannot tell apart, or one with no rival


class Judgement(NamedTuple):
    """Of one move, in the game's own measure."""

    best: Move
    loss: float
    error: float
    verdict: Verdict
    reason: Reason | None  # against the best move; for the best, against its natural rival
    margin: float = 0  # by which the best beats that rival


State = TypeVar("State")
View = TypeVar("View")
Reviewed = TypeVar("Reviewed", contravariant=True)
Judged = TypeVar("Judged", contravariant=True)


class Offers(NamedTuple):
    """What a seat may do with its cards."""

    moves: Sequence[Move] = ()  # those that a player would tell apart, unless there is a `choice`
    choice: Choice | None = None
    queue: Sequence[str] = ()  # what it may settle in advance: a card, or the name of a habit
    barred: Mapping[Card, Rule] = {}  # why each of its other cards cannot be played
    target: ZoneId | None = None  # where the cards of its move will go


class Lesson(NamedTuple):
    """A set deal that teaches the game to whoever has seat 0.

    An open table follows it move by move, so a change of its cards or moves strands that table.
    """

    players: int
    options: Options
    deck: Cards
    steps: Mapping[str, str]  # each idea's moves: the learner's, then all up to their next

    @property
    def moves(self) -> tuple[Move, ...]:
        return read_moves(",".join(self.steps.values()))

    def step_at(self, move: int) -> int:
        """The number of the step that holds the move with this number. Both count from 0."""
        return sum(each.seat == 0 for each in self.moves[: move + 1]) - 1


class Review(Protocol[Reviewed, Judged]):
    """What it takes to look back at a finished deal of a game."""

    def spread(self, state: Reviewed) -> list[Zone]:
        """The zones with every card open."""

    def judge(self, view: Judged, move: Move, seed: int) -> Judgement:
        """A legal move, from what its seat could see. It loads the compiled search."""

    def principle(self, view: Judged, better: Move, worse: Move) -> str | None:
        """The habit that `better` keeps and `worse` breaks, if the position plainly shows one."""

    def went_badly(self, state: Reviewed, number: int) -> bool:
        """Whether a blow at once followed this move. `state` is its seat's next turn, or later."""


class Game(ABC, Generic[State, View]):
    """A `State` is one deal with every card in it. A `View` is what one seat may know of it.

    The abstract methods are the rules. The rest are conveniences, which a game may refine.
    """

    name: str
    seat_counts: range
    usual_seats: int
    rules_version = 1
    deck: Cards = DECK
    declared: tuple[Option, ...] = ()
    suits_matter = True
    keeps_tally = False  # each game is one round, and a table adds up the losses
    review: Review[State, View] | None = None
    lesson: Lesson | None = None

    @abstractmethod
    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> State:
        """The deal that follows those with the given results."""

    @abstractmethod
    def to_move(self, state: State) -> tuple[int, ...]:
        """Several seats when they may move at the same time; none once the deal is over."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State | Refusal: ...

    @abstractmethod
    def result(self, state: State) -> Scores | None:
        """What each seat scores for the deal, low being good, or None while it goes on."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat sees, or with None what everyone does."""

    @abstractmethod
    def legal(self, view: View) -> list[Move]:
        """Every legal move; none unless the seat is to move."""

    @abstractmethod
    def zones(self, view: View) -> list[Zone]:
        """Between them they hold the whole deck, and each seat has a hand."""

    @abstractmethod
    def events(self, view: View, first: int = 0) -> list[Event]:
        """From the move with this number on. Undone, they lead back to the zones of the time."""

    def options(self, given: Mapping[str, object]) -> Options:
        """Fill in the defaults. Raises ValueError for an unknown option or a bad value."""
        return with_defaults(self.declared, given)

    def is_over(self, options: Options, results: Sequence[Scores]) -> bool:
        return bool(results)

    def cut_short(self, options: Options, deals: int) -> Options | None:
        """Options that end the game after so many deals; None if it is one deal anyway."""
        return None

    def on_its_own(self, options: Options, deal: int) -> Options:
        """Options for a game that is just the deal with this number, from 0."""
        return self.cut_short(options, 1) or options

    def are_alike(self, move: Move, other: Move) -> bool:
        """The same, but for which card is turned unseen, and for suits that do not matter."""
        if self.suits_matter and move.cards:
            return move == other
        ranks, others = ([card.rank for card in each.cards] for each in (move, other))
        return (move.verb, ranks) == (other.verb, others)

    def is_in_play(self, state: State, seat: int) -> bool:
        """Whether the rest of the deal still matters to it."""
        return True

    def moments(self, state: State) -> list[Moment]:
        """The fine moments of a finished deal."""
        return []

    def befell(self, state: State, seat: int) -> list[str]:
        """What of a finished deal a player's own figures count, beside its score and moments."""
        return []

    def chapter(self, state: State) -> int:
        """A number that rises about once a trick: how long a change of seat is news."""
        return 0

    def arrange(self, cards: Iterable[Card]) -> Cards:
        """As a hand is held."""
        return in_order(cards)

    def offers(self, view: View) -> Offers:
        return Offers(self.legal(view))

    def forced(self, view: View) -> Move | None:
        """The move to make if no other really differs from it."""
        moves = self.offers(view).moves
        return moves[0] if len(moves) == 1 else None

    def is_evident(self, view: View, move: Move) -> bool:
        """Whether all who see this move know what else the seat could have done."""
        return False

    def situation(self, view: View) -> str:
        """The kind of decision the seat faces, for a newcomer's guidance."""
        return "play"

    def queued_move(self, view: View, queued: str) -> Move | None:
        """What one of `Offers.queue` comes to on the seat's turn; None if it must be asked."""
        return next((move for move in self.legal(view) if write_cards(move.cards) == queued), None)

    def suggest(self, view: View, level: Level, seed: int, effort: float = 1.0) -> Move:
        """A club player's move, with `effort` (up to 1) of its usual search.

        The novice answers at once. The other levels may load a compiled search, so the club
        asks them only in its worker process.
        """
        return Random(seed).choice(self.legal(view))

    def lay_open(self, state: State) -> list[str]:
        """The cards still in play, hidden ones too, as lines for the reader of a record."""
        seats = [z.id for z in self.zones(self.view(state, None)) if z.id.kind is ZoneKind.HAND]
        hands = (
            z for hand in seats for z in self.zones(self.view(state, hand.seat)) if z.id == hand
        )
        return [f"seat {hand.id.seat}  {show_cards(hand.cards)}" for hand in hands]

    def retell(self, move: Move, after: State) -> str | None:
        """A move as a line for that reader; None if a later move's line will cover it."""
        return f"seat {move}"


AnyGame = Game[Any, Any]


def totals(results: Sequence[Scores], players: int) -> Scores:
    return tuple(sum(result[seat] for result in results) for seat in range(players))
