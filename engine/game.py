"""What every game tells the table, the records and the club players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from engine.cards import Card, Cards, in_order, read_card

Options = Mapping[str, int | bool]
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
    def action(self) -> str:
        """The move without its seat: `play QS`."""
        slot = () if self.slot is None else (self.slot,)
        return " ".join(map(str, (self.verb, *self.cards, *slot)))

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


class Holding(NamedTuple):
    """All of one seat's cards."""

    hand: Cards
    up: Cards = ()
    down: Cards = ()
    points: int = 0


class Spread(NamedTuple):
    """A position with every card open. Only a finished deal's may be shown."""

    seats: tuple[Holding, ...]
    centre: tuple[tuple[int | None, Card], ...]  # a trick with its seats, or the top of the pile
    pile: int | None = None
    stock: int = 0


State = TypeVar("State")
View = TypeVar("View")


class Game(Protocol[State, View]):
    """A `State` is one deal with every card in it. A `View` is what one seat may know of it."""

    name: str
    rules_version: int
    seat_counts: range
    usual_seats: int
    keeps_tally: bool  # each game is one round, and a table adds up the losses

    def options(self, given: Mapping[str, object]) -> Options:
        """Fill in the defaults. Raises ValueError for an unknown option or a bad value."""

    def deal(self, options: Options, players: int, deck: Cards, results: Sequence[Scores]) -> State:
        """The deal that follows those with the given results."""

    def to_move(self, state: State) -> tuple[int, ...]:
        """Several seats when they choose at the same time; none once the deal is over."""

    def in_play(self, state: State) -> tuple[int, ...]:
        """The seats for which the rest of the deal still matters."""

    def apply(self, state: State, move: Move) -> State | Refusal: ...

    def result(self, state: State) -> Scores | None:
        """What each seat scores for the deal, low being good, or None while it goes on."""

    def is_over(self, options: Options, results: Sequence[Scores]) -> bool: ...

    def cut_short(self, options: Options, deals: int) -> Options | None:
        """Options that end the game after so many deals; None if it is one deal anyway."""

    def moments(self, state: State) -> list[Moment]:
        """The fine moments of a finished deal."""

    def chapter(self, state: State) -> int:
        """A number that rises about once a trick: how long a change of seat is news."""

    def lay_open(self, state: State) -> list[str]:
        """Every card still in play, hidden ones too, as lines for the reader of a record."""

    def spread(self, state: State) -> Spread:
        """The same, to be drawn."""

    def tell(self, move: Move, after: State) -> str | None:
        """A move as a line for that reader; None if a later move's line will cover it."""

    def view(self, state: State, seat: int | None) -> View:
        """What a seat sees, or with None what everyone does."""

    def legal(self, view: View) -> list[Move]:
        """Every legal move; none unless the seat is to move."""

    def distinct(self, view: View) -> list[Move]:
        """Those that a player would tell apart."""

    def choice(self, view: View) -> Choice | None: ...

    def forced(self, view: View) -> Move | None:
        """The move to make if no other really differs from it."""

    def is_evident(self, view: View, move: Move) -> bool:
        """Whether all who see this move know what else the seat could have done."""

    def is_blind(self, move: Move) -> bool:
        """Whether it turns up an unseen card, which people like to do for themselves."""

    def situation(self, view: View) -> str:
        """The kind of decision the seat faces, for a newcomer's guidance."""

    def queue_choices(self, view: View) -> list[str]:
        """What a seat that is not yet to move may settle in advance."""

    def queued_move(self, view: View, queued: str) -> Move | None:
        """What such a choice comes to on the seat's turn; None if the person must be asked."""

    def suggest(self, view: View, level: Level, seed: int, effort: float = 1.0) -> Move:
        """A club player's move, with `effort` (up to 1) of its usual search.

        The novice answers at once. The other levels load the compiled search, so the club
        asks them only in its worker process.
        """

    def judge(self, view: View, move: Move, seed: int) -> Judgement:
        """A legal move, from what its seat could see. It loads the compiled search too."""

    def went_badly(self, state: State, number: int) -> bool:
        """Whether a blow at once followed this move. `state` is its seat's next turn, or later."""


AnyGame = Game[Any, Any]


def totals(results: Sequence[Scores], players: int) -> Scores:
    return tuple(sum(result[seat] for result in results) for seat in range(players))


def check_option_names(given: Mapping[str, object], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise ValueError(f"unknown option {name[:40]!r}: the options are {', '.join(known)}")
