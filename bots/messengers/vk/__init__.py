"""VK, through vkbottle: events in, screens out, errors sorted."""
