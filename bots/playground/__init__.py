"""Stand-in Telegram and VK servers, and the page that shows their chats."""
