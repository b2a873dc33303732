"""Views in, screens out: text, buttons and pictures."""
