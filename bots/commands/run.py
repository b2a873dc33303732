"""`cardclub run`."""

import signal
import sys

from bots.commands.common import ConfigFile, explained


def run(config: ConfigFile = None) -> None:
    """Run the club on each messenger that has a token. With no token, run the playground."""
    # Loading the libraries takes seconds, and there is nothing to lose by stopping meanwhile.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit(0))
    from bots.app import serve
    from bots.config import load_config

    with explained():
        serve(load_config(config))
