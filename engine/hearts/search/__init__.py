"""The regular and the master: they try each card in many deals that fit what they have seen."""
