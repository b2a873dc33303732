"""A circle in its reader's words, for the chat, the page and mail alike."""
