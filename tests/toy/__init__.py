"""A third game, which is no part of the club: `engine/` and `shown/` are its two folders."""
