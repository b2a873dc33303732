"""Pictures are drawn off the event loop, and one that fails counts as a failed upload."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor

from bots.messengers.protocol import ErrorKind, MessengerError
from bots.pictures.scene import Face, Layout, Scene, Spot
from engine.cards import DECK

log = logging.getLogger(__name__)

# No more than this: more threads would each keep their own buffers, and crowd out the moves.
_PAINTER = ThreadPoolExecutor(max_workers=2)


async def draw_picture(scene: Scene) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_PAINTER, _draw, scene)


async def draw_the_deck(ranks: tuple[str, ...]) -> None:
    """Pillow, the font and each face load at their first use, which no player should wait for."""
    back = (Spot("Club", (Face(None),)),)
    try:
        for suit in range(4):
            await draw_picture(Layout(ranks, back, tuple(map(Face, DECK[suit::4]))))
    except MessengerError as error:
        log.warning("Screens will come as text: %s", error)


def _draw(scene: Scene) -> bytes:
    try:
        # Imported here, so that a club with no pictures never loads Pillow.
        from bots.pictures.png import draw

        return draw(scene)
    except Exception as error:
        raise MessengerError(
            ErrorKind.NO_UPLOAD, f"drawing failed: {type(error).__name__}"
        ) from None
