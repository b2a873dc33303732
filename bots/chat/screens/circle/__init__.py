"""A circle's screen, and the pages behind it."""
