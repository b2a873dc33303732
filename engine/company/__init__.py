"""The rules of good company: talk, warm words, Authority, the chronicle, quiet hours, names."""
