"""The running program: a real club, or one on the playground."""
