"""Club players think in a process of their own, so that the club never waits or loads Numba."""

from bots.thinking.cache import prepare_cache
from bots.thinking.line import Lane
from bots.thinking.thinker import Thinker, WorkerDown

__all__ = ["Lane", "Thinker", "WorkerDown", "prepare_cache"]
