"""Pictures for the chats: `scene` says what one shows, and `png` draws it."""
