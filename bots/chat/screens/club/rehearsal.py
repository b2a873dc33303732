"""What `cardclub doctor --rehearse` shows in an admin's chat: a hand, as a game would."""

from datetime import UTC, datetime

from bots.chat.screens.buttons import split_evenly
from bots.messengers.screen import Button, Screen, compose
from bots.messengers.traits import Traits
from bots.pictures.scene import Face, Layout, Spot
from bots.wording.text import Line, Span, bold
from bots.wording.translator import Translator
from engine.cards import DECK

_HAND, _IN_A_ROW = 13, 5


def hand(
    tr: Translator, traits: Traits, run: int, now: float, page: int, pictured: bool, countdown: int
) -> Screen:
    """Its buttons carry the number of the run, and mean nothing to a club."""
    cards = DECK[page::4][: min(_HAND, traits.max_buttons - 1)]
    keys = [Button(tr.card(card), f"rehearsal {run} {card}") for card in cards]
    more = Button(tr("more", page=page + 1, pages=2), f"rehearsal {run} more", style="primary")
    ask = "" if page or pictured else tr("rehearsal-press")
    moment = datetime.fromtimestamp(now, UTC)
    lines: list[Line] = [
        [bold(tr("rehearsal-title")), " · ", Span(f"{moment:%H:%M} UTC", "time", str(int(now)))],
        tr("rehearsal-about"),
        "." * countdown or ask,
    ]
    screen = compose([lines], [*split_evenly(keys, _IN_A_ROW), [more]])
    scene = Layout(tr.ranks, (Spot(tr("you"), (Face(None),)),), tuple(map(Face, cards)))
    return screen._replace(scene=scene) if pictured else screen


def with_a_file(tr: Translator) -> Screen:
    return compose([[tr("rehearsal-about")]])._replace(file=("rehearsal.json", b"{}\n"))
