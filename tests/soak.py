"""For tests that have a short case for `make test` and a long one for `make soak`."""

import pytest


def soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)


# For a long test of what the club does alike on both.
vk_in_the_soak = pytest.mark.parametrize("messenger", ["telegram", soak("vk")])
