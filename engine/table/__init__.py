"""A table's life: lobby, deals, afterword. Every change goes through `decide.decide`."""
