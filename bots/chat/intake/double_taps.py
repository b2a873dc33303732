"""A finger that lands twice may hit whatever the first tap has just put under it."""

import time
from typing import NamedTuple

from bots.chat.screens.codec import decode
from bots.host.requests import Choose
from bots.messengers.protocol import Input, Pressed

# Nobody reads a new screen and chooses this quickly.
DOUBLE_TAP_SECONDS = 0.5


class _Tap(NamedTuple):
    data: str
    at: float


class DoubleTaps:
    def __init__(self, window: float) -> None:
        self._window = window
        self._latest: dict[tuple[str, str], _Tap] = {}

    def among(self, batch: list[Input]) -> list[Pressed]:
        """Presses that arrive together saw the same screen, so only earlier batches count."""
        now, presses = time.monotonic(), [each for each in batch if isinstance(each, Pressed)]
        self._latest = {
            who: tap for who, tap in self._latest.items() if now - tap.at < self._window
        }
        slips = [press for press in presses if _is_slip(press, self._latest.get(_who(press)))]
        self._latest |= {_who(p): _Tap(p.data, now) for p in presses if p not in slips}
        return slips


def _is_slip(press: Pressed, before: _Tap | None) -> bool:
    """The same button again is harmless, and cards are ticked as fast as one likes."""
    if before is None or before.data == press.data:
        return False
    earlier, action = decode(before.data), decode(press.data)
    if isinstance(earlier, Choose) and isinstance(action, Choose):
        return earlier.card == action.card
    return True


def _who(press: Pressed) -> tuple[str, str]:
    return press.sender.account, press.place.address
