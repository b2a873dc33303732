"""What any part may use: the clock, rates, background tasks and the log."""
