"""Vändtia: shed your hand, then your face-up cards, then the blind ones. The last one loses."""
