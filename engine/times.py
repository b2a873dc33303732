"""Times are in seconds everywhere."""

MINUTE, HOUR, DAY = 60, 3600, 86400
