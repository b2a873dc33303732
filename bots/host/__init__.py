"""Turns each input, timer and club player's move into one transaction."""
