from pathlib import Path

import pytest


def pytest_itemcollected(item):
    """This folder tests what is much alike on both messengers, so VK's cases are in the soak.

    Not so in the folders below, where the messengers differ.
    """
    messenger = hasattr(item, "callspec") and item.callspec.params.get("messenger")
    if messenger == "vk" and item.path.parent == Path(__file__).parent:
        item.add_marker(pytest.mark.soak)
