"""The ways a request can fail: refused by a rule, or spoiled on purpose by a test."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum


@dataclass(frozen=True)
class ApiError:
    code: int  # Telegram's HTTP status, or VK's error code
    description: str = ""
    parameters: Mapping[str, int] = field(default_factory=dict)
    kind: str = "custom"  # its name in the messenger's catalogue


class WireFault(Enum):
    HANG = "never answers"
    CUT_BEFORE = "the connection is cut, and the request has no effect"
    CUT_AFTER = "the request takes effect, then the connection is cut"
    BAD_GATEWAY = "a 502 whose body is not JSON"


class Delay:
    """The request waits, and then goes through."""

    def __init__(self) -> None:
        self.reached, self.released = asyncio.Event(), asyncio.Event()


Fault = ApiError | WireFault | Delay


class CallRefused(Exception):
    """Raised by a method when a request breaks one of the messenger's rules."""

    def __init__(self, error: ApiError, detail: str = "", **parameters: int) -> None:
        description = f"{error.description}: {detail}" if detail else error.description
        super().__init__(description)
        self.error = replace(
            error, description=description, parameters={**error.parameters, **parameters}
        )


def catalogue(**errors: tuple[int, str]) -> dict[str, ApiError]:
    return {kind: ApiError(code, text, kind=kind) for kind, (code, text) in errors.items()}


@dataclass
class _Planned:
    fault: Fault
    times: int
    chat: int | None


class FaultPlan:
    """Faults waiting for the requests they are meant for."""

    def __init__(self) -> None:
        self._planned: defaultdict[str, list[_Planned]] = defaultdict(list)

    def add(self, method: str, fault: Fault, times: int, chat: int | None) -> None:
        if times > 0:
            self._planned[method].append(_Planned(fault, times, chat))

    def awaits(self, method: str) -> bool:
        return bool(self._planned.get(method))

    def take(self, method: str, chat: int | None) -> Fault | None:
        for planned in self._planned.get(method, ()):
            if planned.chat in (None, chat):
                planned.times -= 1
                if not planned.times:
                    self._planned[method].remove(planned)
                return planned.fault
        return None

    def clear(self) -> None:
        self._planned.clear()
