"""Views in, screens out: text, buttons and scenes, in the reader's language."""
