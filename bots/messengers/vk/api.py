"""vkbottle's API object, paced and counted, and raising only the club's own errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from vkbottle import API, AiohttpClient, VKAPIError
from vkbottle.api import ABCAPI, ABCRequestRescheduler

from bots.config import VkConfig
from bots.messengers.protocol import ErrorKind, MessengerError
from bots.messengers.vk.errors import sort_code
from bots.messengers.vk.events import FIRST_GROUP_CHAT
from bots.runtime.pacing import Gate


class _NoResend(ABCRequestRescheduler):
    """vkbottle would wait and send again by itself. When to retry is delivery's decision."""

    async def reschedule(
        self, ctx_api: ABCAPI | API, method: str, data: dict[str, Any], recent_response: Any
    ) -> dict[str, Any]:
        raise MessengerError(ErrorKind.PASSING, "the answer is not JSON")


@contextmanager
def sorted_errors(in_group: bool = False) -> Iterator[None]:
    try:
        yield
    except MessengerError:
        raise
    except VKAPIError as error:
        raise sort_code(error.code, in_group) from None
    except Exception as error:
        # The network, or an answer of the wrong shape. The error's text may hold the token.
        raise MessengerError(ErrorKind.PASSING, type(error).__name__) from None


class PacedApi(API):
    """VK counts every request, not only messages: answers, uploads and deletions too."""

    def __init__(self, config: VkConfig, http: AiohttpClient) -> None:
        token = config.token.get_secret_value()
        super().__init__(token, http_client=http, request_rescheduler=_NoResend())
        self.API_URL = f"{config.api_url.removesuffix('/method')}/method/"
        self.calls = 0
        self._gate = Gate(config.requests_per_second)

    async def request(
        self, method: str, data: dict[str, Any], version: str | None = None
    ) -> dict[str, Any]:
        await self._gate.enter()
        self.calls += 1
        peer = data.get("peer_id", data.get("peer_ids"))
        in_group = peer is not None and int(peer) > FIRST_GROUP_CHAT
        with sorted_errors(in_group):
            answer = await super().request(method, data, version)
            # A send or a deletion reports its failure inside a success.
            for item in answer["response"] if isinstance(answer["response"], list) else ():
                if "error" in item:
                    raise sort_code(item["error"]["code"], in_group)
            return answer
