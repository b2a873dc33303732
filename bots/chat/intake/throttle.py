"""How fast one person may press and write."""

import time

from bots.messengers.protocol import Pressed, Said
from bots.runtime.pacing import Allowance

BURST_SECONDS = 3


class Throttle:
    def __init__(self, per_second: float) -> None:
        self._inputs = Allowance(per_second, per_second * BURST_SECONDS)
        self._pop_ups = Allowance(1, 1)
        self._messages = Allowance(1 / 10, 1)

    def lets_in(self, update: Said | Pressed) -> bool:
        return self._inputs.spend(_who(update), time.monotonic())

    def may_warn(self, update: Said | Pressed) -> bool:
        """Answering every one would let a flood use up the club's own allowance."""
        pops_up = isinstance(update, Pressed) and update.ticket
        return (self._pop_ups if pops_up else self._messages).spend(_who(update), time.monotonic())

    def forget_idle(self) -> None:
        for allowance in (self._inputs, self._pop_ups, self._messages):
            allowance.forget_idle(time.monotonic())


def _who(update: Said | Pressed) -> object:
    return update.sender.account if update.sender else update.place
