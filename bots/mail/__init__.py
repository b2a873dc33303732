"""The club by email: notices of games by days for people with no chat, and codes."""
