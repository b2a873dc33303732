from tests.bots.playground.driver import browser  # noqa: F401
