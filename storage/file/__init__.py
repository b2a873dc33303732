"""The database as a file: its connections, format, backups and erasure."""
