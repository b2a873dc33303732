"""Drawing off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bots.pictures.scene import Scene

# No more than this: more threads would each keep their own buffers, and crowd out the moves.
_PAINTER = ThreadPoolExecutor(max_workers=2)


async def paint(scene: Scene) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_PAINTER, _draw, scene)


def _draw(scene: Scene) -> bytes:
    # Imported here, so that a club with no pictures never loads Pillow.
    from bots.pictures.png import draw

    return draw(scene)
