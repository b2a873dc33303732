"""The club's log, which operators paste in public: it holds no token and nobody's cards."""

import logging
import traceback
from typing import Any


class Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """Where it happened and its kind. An exception's own text may quote any value."""
        kind, _, trace = ei
        frames = "".join(traceback.format_tb(trace))
        return f"Traceback (most recent call last):\n{frames}{kind.__name__}"


def start_log() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    # At lower levels these log whole requests, with hands and tokens in them.
    for library in ("vkbottle", "aiogram", "aiohttp", "aiosqlite", "apscheduler"):
        logging.getLogger(library).setLevel(logging.ERROR)
    # vkbottle adds a handler of its own unless it finds one.
    logging.getLogger("vkbottle").handlers = [logging.NullHandler()]
