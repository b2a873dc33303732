"""A round of Vändtia in words: its moves, and what lies before each player."""

from itertools import groupby

from bots.screens.data import ScreenData, Voice
from bots.screens.screen import Line
from bots.screens.translator import Translator
from engine.cards import Card, Cards
from engine.game import Options
from engine.vandtia.pile import BARRED_LAST, to_beat
from engine.vandtia.state import Event
from engine.vandtia.view import VandtiaView

_MOST_TOLD, _FEWEST_TOLD = 5, 2


def since_last_move(data: ScreenData) -> list[Line]:
    """The reader's own move and the latest few, and between them those made for the reader."""
    view: VandtiaView = data.table.deal
    seen, moves = data.table.seen, len(view.events)
    unseen = [n for n in range(max(0, min(seen, moves - _FEWEST_TOLD)), moves) if _is_news(data, n)]
    most = _FEWEST_TOLD + 1 if view.result or data.tight else _MOST_TOLD
    if len(unseen) <= most:
        return [tell(data, number) for number in unseen]
    own = [number for number in unseen[:1] if data.voice(number) is Voice.YOU]
    between, latest = unseen[len(own) : len(own) - most], unseen[len(own) - most :]
    return [
        *(tell(data, number) for number in own),
        _in_brief(data, [number for number in between if number in data.table.own_moves]),
        *(tell(data, number) for number in latest),
    ]


def log(data: ScreenData) -> list[list[Line]]:
    moves = range(len(data.table.deal.events))
    return [[tell(data, number)] for number in moves if _is_news(data, number)]


def tell(data: ScreenData, number: int) -> str:
    event = data.table.deal.events[number]._replace(cards=cards_of(data, number))
    name = data.mover(event.seat, number)
    return tell_event(data.tr, data.table.options, event, data.voice(number), name)


def tell_event(tr: Translator, options: Options, event: Event, voice: Voice, name: str) -> str:
    failed = bool(event.cards and event.taken)
    told = tr(
        f"vandtia-event-{event.verb}{'-fails' * failed}",
        voice=voice,
        name=name,
        cards=tr.cards(event.cards),
        taken=tr("card-count", count=len(event.taken)),
        why=_why_it_failed(tr, options, event) if failed else "",
    )
    burnt = tr("vandtia-burns", count=len(event.burnt)) if event.burnt else ""
    return " ".join(filter(None, (told, burnt, tr("vandtia-out") if event.out else "")))


def showing(data: ScreenData, seat: int) -> str:
    player, tr = data.table.deal.players[seat], data.tr
    # Under face-up cards there are always three, and saying so would wrap the line on a phone.
    blind = 0 if player.up else len(player.slots)
    parts = (
        f"[{tr.cards(player.up)}]" if player.up else "",
        tr("vandtia-face-down", count=blind) if blind else "",
        tr("vandtia-in-hand", count=player.in_hand) if player.in_hand else "",
    )
    return f"{data.who(seat)} — {', '.join(filter(None, parts)) or tr('vandtia-out')}"


def _is_news(data: ScreenData, number: int) -> bool:
    return data.table.deal.events[number].verb != "up" or data.voice(number) is Voice.FOR_YOU


def cards_of(data: ScreenData, number: int) -> Cards:
    """An event leaves out the face-up cards, which are secret when they are chosen."""
    event: Event = data.table.deal.events[number]
    own = data.table.own_moves.get(number)
    return own.move.cards if own and event.verb == "up" else event.cards


def too_low_for(options: Options, event: Event) -> Card | None:
    """Of a turned card that failed. None if it goes on any pile, and was barred as a last card."""
    if event.cards[0].rank in BARRED_LAST:
        return None
    return to_beat(event.taken[:-1], bool(options["transparent_seven"]))


def _why_it_failed(tr: Translator, options: Options, event: Event) -> str:
    if needed := too_low_for(options, event):
        return tr("vandtia-why-low", card=tr.card(needed))
    return tr("vandtia-why-last")


def _in_brief(data: ScreenData, numbers: list[int]) -> str:
    def brief(number: int) -> str:
        event: Event = data.table.deal.events[number]
        key = f"vandtia-brief-{event.verb}{'-fails' * bool(event.cards and event.taken)}"
        return data.tr(key, cards=data.tr.cards(cards_of(data, number)), count=len(event.taken))

    runs = [(text, len(list(same))) for text, same in groupby(map(brief, numbers))]
    moves = ", ".join(text if times == 1 else f"{text} ×{times}" for text, times in runs)
    return data.tr("vandtia-then-for-you", moves=moves) if numbers else "…"
