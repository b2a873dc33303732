"""A table's life: lobby, deals, afterword. `decide.decide` is the one door for every change."""
