"""The system's limit of open files, of which each connection takes one."""

import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

# The second is the most that macOS gives, whatever its hard limit says.
_WANTED = (65_536, 10_240)


def most_files() -> int:
    if sys.platform == "win32":
        return _WANTED[0]
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _WANTED[0] if soft == resource.RLIM_INFINITY else soft


def raise_file_limit() -> None:
    """As far as the hard limit allows. It is never lowered."""
    if sys.platform == "win32":
        return
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if allowed > most_files():
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
