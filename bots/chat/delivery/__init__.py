"""Brings each chat up to date, within its messenger's limits."""
