"""What the screens need from each game, beside its wording in `locales/<language>/<game>.ftl`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from bots.chat.screens.data import ScreenData, Voice
from bots.host import requests as r
from bots.messengers.screen import Button, Line, Rows, bold, ticked
from bots.pictures.scene import Face, Scene, Spot
from bots.wording.translator import Translator
from engine.cards import Card
from engine.game import Holding, Move, Options, Refusal, Rule, Scores, totals
from engine.table.model import Pace


class Keys(NamedTuple):
    """Groups of card buttons, and the buttons that go on every page of them."""

    groups: Rows = ()
    fixed: Sequence[Button] = ()


class Offer(NamedTuple):
    label: str
    on: bool
    choice: str  # the one of `option_choices` that a press picks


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


class GameScreens(Protocol):
    names: Sequence[str]  # what people may type to open a table, in plain words
    stems: Sequence[str]  # of its name in any case, as in "правила вендтии"
    unreadable: Rule  # the refusal of a typed move that cannot be read

    def offers(self, data: ScreenData) -> list[list[Offer]]:
        """The game's options in a lobby, in rows."""

    def option_choices(self, options: Options) -> Mapping[str, Options]:
        """What each choice makes of these options. Buttons in chats hold their names for good."""

    def describe_options(self, data: ScreenData) -> str:
        """In a lobby by days, with how long the game may take."""

    def story(self, data: ScreenData) -> list[Line]:
        """What has happened since the reader's last move; of a finished deal, how it ended.

        However much else is left out, it holds every move of their own seat's since then.
        """

    def facts(self, data: ScreenData) -> list[list[Line]]:
        """The paragraphs that open This deal."""

    def log(self, data: ScreenData) -> list[list[Line]]:
        """The deal so far: the lines of each trick or move."""

    def scoreboard(self, data: ScreenData) -> list[str]:
        """Who plays and how they stand, in brief."""

    def inheritance(self, data: ScreenData) -> str:
        """What a latecomer takes over with the seat."""

    def calls_for_a_gesture(self, data: ScreenData) -> bool:
        """Whether something has just happened that people will want to react to."""

    def position(self, data: ScreenData) -> list[list[Line]]:
        """Paragraphs on the table and the reader's hand."""

    def prompt(self, data: ScreenData) -> list[str]:
        """What the reader is asked to do, then any warnings."""

    def keys(self, data: ScreenData) -> Keys:
        """The buttons of a reader whose turn it is."""

    def queue_keys(self, data: ScreenData, choices: Sequence[str]) -> tuple[str, Keys]:
        """An invitation to settle the next turn now, and its buttons."""

    def standings(self, data: ScreenData) -> Standings:
        """Of a finished game, whose cards may no longer be known."""

    def verdict(self, tr: Translator, names: Sequence[str], scores: Scores) -> str:
        """Who won or lost, for the chronicle."""

    def what_would_do(self, data: ScreenData, rule: Rule) -> str:
        """Beside a typed move's refusal. It may be empty."""

    def examples(self, data: ScreenData) -> list[str]:
        """Of what the reader, whose turn it is, could type now. Each is a legal move."""

    def scene(self, data: ScreenData) -> Scene: ...

    def tell_move(self, tr: Translator, move: Move) -> str: ...

    def laid_open(self, holding: Holding) -> dict[str, Sequence[Card]]:
        """A seat's cards in groups, each under the name of its heading in the wording."""

    def tell_decision(self, tr: Translator, view: Any) -> str:
        """What the seat faced, in a review."""

    def tell_step(self, tr: Translator, move: Move, mover: Mover, after: Any) -> str:
        """A move of a deal whose cards lie open. `after` is the public view."""

    def read_move(self, text: str, view: Any) -> Move | Refusal | None:
        """None if the text does not look like a move of this game. The seat is set later."""

    def legal_readings(self, text: str, view: Any) -> list[Move]:
        """The moves to ask between, if the text may mean more than one. Otherwise empty."""


def how_to_type(data: ScreenData, examples: Sequence[str]) -> str:
    quoted = (data.tr("quoted", text=example) for example in dict.fromkeys(examples))
    return data.tr("typed-examples", examples=", ".join(quoted))


def choice_keys(data: ScreenData, groups: Sequence[Sequence[Card]], confirm: str) -> Keys:
    """Cards to tick, and the button that confirms them once there are enough."""
    table, chosen = data.table, data.table.turn.chosen
    choice = table.game.choice(table.deal)
    assert choice is not None

    def tick(card: Card) -> Button:
        on = card in chosen
        label = ticked(data.tr.card(card), on)
        key = data.button(label, r.Choose, table.turn.number, card, not on)
        return key._replace(style="success") if on else key

    done = data.move_button(confirm, Move(0, choice.verb, chosen))
    fixed = [done._replace(style="primary")] if len(chosen) == choice.size else []
    return Keys([[tick(card) for card in group] for group in groups], fixed)


def queue_button(data: ScreenData, label: str, choice: str) -> Button:
    """Pressed again, it takes the choice back."""
    turn = data.table.turn
    on = turn.queued == choice
    key = data.button(ticked(label, on), r.Queue, turn.number, None if on else choice)
    return key._replace(style="success") if on else key


def score_rows(data: ScreenData, deal: int) -> list[str]:
    """After that deal, the lowest first. Its points are written as a sum, to be counted once."""
    results, rows = data.table.results, []
    points, after = results[deal], totals(results[: deal + 1], len(data.table.seats))
    for seat in sorted(range(len(after)), key=after.__getitem__):
        added = f"{after[seat] - points[seat]} + {points[seat]} = " if deal else ""
        rows.append(f"{data.who(seat)}: {added}{after[seat]}")
    return rows


def seat_spots(data: ScreenData, spot: Callable[[int], tuple[Sequence[Face], str]]) -> list[Spot]:
    """A spot for each seat in the order of play, the reader's last. `spot` gives cards and note."""
    table = data.table
    assert table.seat is not None
    first, count = table.seat + 1, len(table.seats)
    spots = []
    for seat in ((first + n) % count for n in range(count)):
        cards, note = spot(seat)
        label = data.who(seat) if seat == table.seat else data.plain_name(seat)
        computer = table.seats[seat].person is None
        # By days others' moves do not redraw the picture.
        lit = seat in table.to_move and (table.pace is Pace.LIVE or seat == table.seat)
        spots.append(Spot(label, tuple(cards), note, lit, computer))
    return spots
