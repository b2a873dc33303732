"""Vändtia as it is told and shown."""
