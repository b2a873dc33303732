"""Open pages: their sockets, and what each is sent after a change."""
