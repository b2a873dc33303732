"""A stand-in for the VK API and its Bots Long Poll."""

from bots.playground.vk.errors import ERRORS
from bots.playground.vk.methods import VkStandIn

__all__ = ["ERRORS", "VkStandIn"]
