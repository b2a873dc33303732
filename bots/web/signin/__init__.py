"""The outside services and codes that prove an account."""
