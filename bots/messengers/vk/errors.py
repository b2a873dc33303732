"""VK's error codes, sorted into the few kinds that the club acts on."""

from bots.messengers.protocol import ErrorKind, MessengerError

TOO_MANY_ALIKE = 9
ALIKE_PAUSE = 30
_NO_PERMISSION = 7

_KINDS = {
    ErrorKind.PASSING: (1, 6, 10, 36, 995),
    ErrorKind.REJECTED: (100, 911, 914),
    ErrorKind.CANNOT_EDIT: (909, 920, 924, 949),
    ErrorKind.CLOSED: (
        *(18, 900, 901, 902, 936, 950, 987, 988, 1021),  # a person
        *(917, 922, 927, 932, 945, 946, 983, 993, 1012, 1017),  # a group chat
    ),
}
_RIGHTS = "vk.token lacks a right: make one with messages, manage, photos and docs"
_ADVICE = {
    _NO_PERMISSION: _RIGHTS,
    15: f"the community's messages are off (run `cardclub doctor --fix`), or {_RIGHTS}",
    912: "the community's bot abilities are off: run `cardclub doctor --fix`",
    14: "VK asks for a captcha: lower vk.requests_per_second, or wait",
    29: "VK's quota of calls is used up: verify the VK ID business account, or wait",
    984: "VK has restricted the community for spam: write to VK's support",
}


def sort_code(code: int, in_group: bool = False) -> MessengerError:
    if code in (5, 27):
        cure = "make a new one in the community, under Manage → API usage"
        return MessengerError(ErrorKind.BAD_TOKEN, f"vk.token was refused (error {code}): {cure}")
    if code == _NO_PERMISSION and in_group:
        # The only way in which a community learns that it was removed.
        return MessengerError(ErrorKind.CLOSED, f"error {code}")
    if code in _ADVICE:
        return MessengerError(ErrorKind.SETUP, f"{_ADVICE[code]} (error {code})")
    if code == TOO_MANY_ALIKE:
        return MessengerError(ErrorKind.PASSING, f"error {code}", wait=ALIKE_PAUSE)
    kind = next((kind for kind, codes in _KINDS.items() if code in codes), ErrorKind.UNKNOWN)
    return MessengerError(kind, f"error {code}")
