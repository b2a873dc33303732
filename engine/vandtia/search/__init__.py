"""The regular and the master: they try each move in many rounds that fit what they have seen."""
