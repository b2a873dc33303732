"""How a message to an address can fail, by mail or by push."""

from enum import Enum, auto


class Fault(Enum):
    GONE = auto()  # the address, for good
    ADDRESS = auto()  # a mailbox is full, say, while others take mail
    SERVICE = auto()  # or anything that is not known to be one address's


class NotSent(Exception):
    """Its text is for the log, and holds no address."""

    def __init__(self, text: str, fault: Fault = Fault.SERVICE, wait: float = 0) -> None:
        super().__init__(text)
        self.fault, self.wait = fault, wait  # at least so long, before the next try
