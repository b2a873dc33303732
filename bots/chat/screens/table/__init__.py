"""A table's screen in each phase, and the other messages about it."""
