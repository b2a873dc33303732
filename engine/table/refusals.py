"""Why a table refuses what a person asks."""

from engine.game import Rule


class TableRule(Rule):
    STALE = "stale"
    NOT_SEATED = "not-seated"
    JOIN_FIRST = "join-first"
    ALREADY_SEATED = "already-seated"
    SAT_BEFORE = "sat-before"
    TABLE_FULL = "table-full"
    TABLE_CLOSED = "table-closed"
    AUTHOR_ONLY = "author-only"
    MATCHED_TABLE = "matched-table"
    YOU_ARE_AWAY = "you-are-away"
    SENT_TOO_EARLY = "sent-too-early"
    ENOUGH_CHOSEN = "enough-chosen"
    NO_HINT = "no-hint"
    REMOVED = "removed"
    NOT_YOURSELF = "not-yourself"
    NOBODY_TO_HEAR = "nobody-to-hear"
    PHRASES_ONLY = "phrases-only"
    HAD_TEA = "had-tea"
    NOT_YOUR_TEA = "not-your-tea"
    NO_WATCHERS = "no-watchers"
    TOO_MANY_WATCHERS = "too-many-watchers"
    ALREADY_WATCHING = "already-watching"
