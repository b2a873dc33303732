"""Each messenger, translated to and from `protocol`."""
