"""The rules of good company: warm words, Authority, partners, quiet hours and names."""
