"""Hearts as it is told and shown."""
