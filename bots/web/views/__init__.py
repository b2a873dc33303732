"""What the page is sent, made from a person's view alone."""
