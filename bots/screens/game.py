"""What the screens need from each game, beside its wording in `locales/<language>/<game>.ftl`."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from bots.screens.scene import Face, Scene, Spot
from bots.screens.screen import Button, Line, Rows, ticked
from bots.screens.sight import COMPUTER, Sight
from bots.screens.words import Words
from engine.cards import Card
from engine.game import Move, Options, Refusal


class Keys(NamedTuple):
    """Groups of card buttons, and the buttons that go on every page of them."""

    groups: Rows = ()
    fixed: Sequence[Button] = ()


class GameScreens(Protocol):
    names: Sequence[str]  # what people may type to open a table, in plain words

    def option_buttons(self, sight: Sight) -> Rows:
        """Each sends `option` with a word that `with_option` understands."""

    def with_option(self, options: Options, option: str) -> dict[str, int | bool] | None: ...

    def describe_options(self, sight: Sight) -> str: ...

    def story(self, sight: Sight) -> list[Line]:
        """What has happened since the reader's last move; of a finished deal, how it ended."""

    def position(self, sight: Sight) -> list[list[Line]]:
        """Paragraphs on the table and the reader's hand."""

    def prompt(self, sight: Sight) -> list[str]:
        """What the reader is asked to do, then any warnings."""

    def keys(self, sight: Sight) -> Keys:
        """The buttons of a reader whose turn it is."""

    def queue_keys(self, sight: Sight, choices: Sequence[str]) -> tuple[str, Keys]:
        """An invitation to settle the next turn now, and its buttons."""

    def outcome(self, sight: Sight) -> list[Line]:
        """The headline and figures of a finished game."""

    def scene(self, sight: Sight) -> Scene: ...

    def tell_move(self, words: Words, move: Move) -> str: ...

    def read_move(self, text: str, view: Any) -> Move | Refusal | None:
        """None if the text does not look like a move of this game. The seat is set later."""


def choice_keys(sight: Sight, groups: Sequence[Sequence[Card]], confirm: str) -> Keys:
    """Cards to tick, and the button that confirms them once there are enough."""
    table, chosen = sight.table, sight.table.turn.chosen
    choice = table.game.choice(table.deal)
    assert choice is not None

    def tick(card: Card) -> Button:
        on = card in chosen
        label = ticked(sight.words.card(card), on)
        key = sight.button(label, "choose", table.turn.number, card, int(not on))
        return key._replace(style="success") if on else key

    done = sight.move_button(confirm, Move(0, choice.verb, chosen).action)
    fixed = [done._replace(style="primary")] if len(chosen) == choice.size else []
    return Keys([[tick(card) for card in group] for group in groups], fixed)


def queue_button(sight: Sight, label: str, choice: str) -> Button:
    """Pressed again, it takes the choice back."""
    turn = sight.table.turn
    on = turn.queued == choice
    key = sight.button(ticked(label, on), "queue", turn.number, "-" if on else choice)
    return key._replace(style="success") if on else key


def seat_spots(sight: Sight, spot: Callable[[int], tuple[Sequence[Face], str]]) -> list[Spot]:
    """A spot for each seat in the order of play, the reader's last. `spot` gives cards and note."""
    table = sight.table
    first, count = (table.seat or 0) + 1, len(table.seats)
    spots = []
    for seat in ((first + n) % count for n in range(count)):
        cards, note = spot(seat)
        label = sight.who(seat).removeprefix(COMPUTER)
        computer = table.seats[seat].person is None
        spots.append(Spot(label, tuple(cards), note, seat in table.to_move, computer))
    return spots
