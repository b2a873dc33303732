"""Takes each update from a messenger to its transaction."""
