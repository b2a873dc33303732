"""The toy game as it is told and shown."""
