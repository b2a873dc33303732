"""The toy game's rules."""
