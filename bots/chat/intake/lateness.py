"""When a message was sent, by our clock. The messenger dates it by its own."""

from bots.runtime.clock import Clock

# Two clocks drift apart by less than this, so an old reading counts for a little less each second.
_DRIFT = 1e-4
_ROUNDING = 1  # dates are whole seconds


class Lateness:
    """The quickest message shows how the two clocks differ. Any other is late by the rest."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._quickest: tuple[float, float] | None = None  # its delay, and when it came

    def sent_at(self, date: float, was_kept: bool) -> float:
        """The latest that it can have been sent. `was_kept` while the club was not listening."""
        now, steady = self._clock.now(), self._clock.steady()
        delay = least = steady - date
        if self._quickest is not None:
            least = min(delay, self._quickest[0] + (steady - self._quickest[1]) * _DRIFT)
        elif was_kept:
            return min(date + _ROUNDING, now)
        self._quickest = least, steady
        return min(now - (delay - least) + _ROUNDING, now)
