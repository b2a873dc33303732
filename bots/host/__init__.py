"""What people can ask of the club, wherever they ask it. No chat, button or wording is here."""
