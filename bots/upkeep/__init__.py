"""How the club looks after itself: backups on a schedule, and alarms for its admins."""
