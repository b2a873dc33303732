"""The club as a chat: hears people, asks the host, and keeps their chats up to date."""
