"""The API: its routes and sockets, and what each request asks of the host."""
