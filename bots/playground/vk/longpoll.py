"""The community's Bots Long Poll: its settings, its key and its history of events."""

import secrets
from typing import Any

from bots.playground.params import Json

NEEDED_EVENTS = ("message_new", "message_event", "message_allow", "message_deny")
# The settings list every kind of event, whether it is on or off.
OTHER_EVENTS = {
    "audio": "new",
    "board_post": "new edit delete restore",
    "donut_money": "withdraw withdraw_error",
    "donut_subscription": "create prolonged cancelled expired price_changed",
    "group": "change_photo change_settings join leave officers_edit",
    "market_comment": "new edit delete restore",
    "message": "read reply typing_state edit reaction_event",
    "photo": "new comment_new comment_edit comment_delete comment_restore",
    "poll": "vote_new",
    "user": "block unblock",
    "video": "new comment_new comment_edit comment_delete comment_restore",
    "wall": "post_new repost schedule_post_new schedule_post_delete",
    "wall_reply": "new edit delete restore",
}
ALL_EVENTS = NEEDED_EVENTS + tuple(
    f"{subject}_{verb}" for subject, verbs in OTHER_EVENTS.items() for verb in verbs.split()
)


class LongPoll:
    def __init__(self) -> None:
        self.enabled = True
        self.api_version = "5.199"
        self.events = set(NEEDED_EVENTS)
        self.key = secrets.token_hex(16)
        self.history: list[Any] = []  # the event at index i has ts i + 1
        self._oldest = 1
        self._confirmed = 1
        self._lost_keys: set[str] = set()

    @property
    def ts(self) -> int:
        return len(self.history) + 1

    def unread(self) -> int:
        return self.ts - max(self._confirmed, self._oldest)

    def resume(self, ts: int) -> None:
        """Go on counting from where an earlier run stopped."""
        self.history, self._oldest = [None] * (ts - 1), ts

    def expire(self, failed: int) -> None:
        """Lose the events not yet read (1), the key (2), or both (3)."""
        if failed in (1, 3):
            # The gap makes even the ts of a bot that has read everything too old.
            self.history.append(None)
            self._oldest = self.ts
        if failed == 3:
            self._lost_keys.add(self.key)
        if failed in (2, 3):
            self.key = secrets.token_hex(16)

    def failure(self, key: str, ts: int) -> Json | None:
        if key != self.key or not self.enabled:
            return {"failed": 3 if key in self._lost_keys else 2}
        if not self._oldest <= ts <= self.ts:
            return {"failed": 1, "ts": str(self.ts)}
        return None

    def confirm(self, ts: int) -> None:
        self._confirmed = ts

    def read(self, ts: int, limit: int) -> Json:
        updates = self.history[ts - 1 : ts - 1 + limit]
        return {"ts": str(ts + len(updates)), "updates": updates}
