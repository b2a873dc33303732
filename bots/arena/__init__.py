"""Matches between two kinds of player, on duplicate deals."""
