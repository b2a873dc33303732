"""Rules of the games, the table and the company. Pure: no I/O, clock or hidden randomness."""
