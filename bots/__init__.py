"""Everything that talks: the host, screens, delivery, the messengers and the playground."""
