"""What presses and commands do in a circle."""
