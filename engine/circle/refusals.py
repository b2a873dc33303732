"""Why a circle refuses what a person asks."""

from engine.game import Rule


class CircleRule(Rule):
    NO_CIRCLE = "no-circle"
    NOT_A_MEMBER = "not-a-member"
    KEEPER_ONLY = "keeper-only"
    REMOVED = "removed-from-circle"
    LINK_RENEWED = "link-renewed"
    FULL = "circle-full"
    TOO_MANY_CIRCLES = "too-many-circles"
    NO_NAME = "no-circle-name"
    NAME_TOO_LONG = "circle-name-too-long"
    NO_EVENING = "no-evening"
    EVENING_CHANGED = "evening-changed"
    IN_THE_PAST = "in-the-past"
    TOO_FAR_AHEAD = "too-far-ahead"
    NO_GATHERING = "no-gathering"
    NOT_HERE = "not-here"
    STILL_PLAYING = "still-playing"
    ALREADY_CALLED = "already-called"
    NOBODY_TO_CALL = "nobody-to-call"
    CALLED_ENOUGH = "called-enough"
    ONE_GROUP_EACH = "one-group-each"
    JOIN_AFTER_GATHERING = "join-after-gathering"
    TOO_MANY_TO_JOIN = "too-many-to-join"
