"""What open pages are sent after a change, and who has a table in sight."""
