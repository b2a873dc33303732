"""VK's error codes, sorted into the few kinds that the club acts on."""

from bots.messenger import Fault, Trouble

TOO_MANY_ALIKE = 9
ALIKE_PAUSE = 30

_FAULTS = {
    Fault.PASSING: (1, 6, 10, 36, 995),
    Fault.CANNOT_EDIT: (909, 920, 924, 949),
    Fault.CLOSED: (900, 901, 902, 950, 987, 988, 1021, 917, 922, 945, 946, 983, 993, 1012),
}
_RIGHTS = "vk.token lacks a right: make one with messages, manage, photos and docs"
_ADVICE = {
    7: _RIGHTS,
    15: f"the community's messages are off (run `cardclub doctor --fix`), or {_RIGHTS}",
    912: "the community's bot abilities are off: run `cardclub doctor --fix`",
    14: "VK asks for a captcha: lower vk.requests_per_second, or wait",
    29: "VK's quota of calls is used up: verify the VK ID business account, or wait",
}


def sort_code(code: int) -> Trouble:
    if code in (5, 27):
        cure = "make a new one in the community, under Manage → API usage"
        return Trouble(Fault.BAD_TOKEN, f"vk.token was refused (error {code}): {cure}")
    if code in _ADVICE:
        return Trouble(Fault.SETUP, f"{_ADVICE[code]} (error {code})")
    if code == TOO_MANY_ALIKE:
        return Trouble(Fault.PASSING, f"error {code}", wait=ALIKE_PAUSE)
    fault = next((fault for fault, codes in _FAULTS.items() if code in codes), Fault.REJECTED)
    return Trouble(fault, f"error {code}")
