"""The ways in which a browser gets a session."""
