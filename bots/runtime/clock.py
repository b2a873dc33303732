"""The club's time, which the playground and the tests can move forward."""

import time


class Clock:
    skipped = 0.0

    def now(self) -> float:
        """By the host's clock, which its operator may set either way at any moment."""
        return time.time() + self.skipped

    def steady(self) -> float:
        """For measuring a wait within one run."""
        return time.monotonic() + self.skipped

    def skip(self, seconds: float) -> None:
        self.skipped += seconds
