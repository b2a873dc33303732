"""All that is shown of each game, in a folder of its own."""
