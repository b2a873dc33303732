"""The club as a page: the host's second client."""
