"""For tests that have a short case for `make test` and a long one for `make soak`."""

import pytest


def soak(*values):
    return pytest.param(*values, marks=pytest.mark.soak)
