"""A table in words: its story, how it stands, its results and its review."""
