"""Pictures are drawn off the event loop, and one that fails counts as a failed upload."""

import logging

from bots.messengers.protocol import ErrorKind, MessengerError
from bots.pictures.painter import paint
from bots.pictures.scene import Face, Layout, Scene, Spot
from engine.cards import DECK

log = logging.getLogger(__name__)


async def draw_picture(scene: Scene) -> bytes:
    try:
        return await paint(scene)
    except Exception as error:
        raise MessengerError(
            ErrorKind.NO_UPLOAD, f"drawing failed: {type(error).__name__}"
        ) from None


async def draw_the_deck(ranks: tuple[str, ...]) -> None:
    """Pillow, the font and each face load at their first use, which no player should wait for."""
    back = (Spot("Club", (Face(None),)),)
    try:
        for suit in range(4):
            await draw_picture(Layout(ranks, back, tuple(map(Face, DECK[suit::4]))))
    except MessengerError as error:
        log.warning("Screens will come as text: %s", error)
