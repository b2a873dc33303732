"""What only the chats keep: their screens, notices and drafts."""
