"""Hearts: four players, passing, and the moon. `terms.py` has its house rules."""
