"""Sensible styles of Vändtia for the master to meet: a module each, with `choose(view, chance)`."""
