"""`cardclub run`."""

import os
import signal

from bots.cli.common import ConfigFile, configured


def run(config: ConfigFile = None) -> None:
    """Run the club on each messenger that has a token, and its page. With neither, a playground."""
    # Loading the libraries takes seconds, and there is nothing to lose by stopping meanwhile.
    # Not SystemExit, which a library may swallow in the middle of an import.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: os._exit(0))
    from bots.app.process import serve

    with configured(config) as settings:
        serve(settings)
