"""Hearts: four players, passing, no points on the first trick, the moon adds 26 to the rest."""
