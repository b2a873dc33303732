"""What a press or a typed message means, and what it asks of the host."""
