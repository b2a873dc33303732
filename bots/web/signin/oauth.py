"""Sign-in by VK ID and Yandex: the authorization code flow, with PKCE."""

import logging
import secrets
from typing import Annotated, Any, NamedTuple, Protocol

from aiohttp import ClientError, ClientSession, ClientTimeout
from authlib.common.errors import AuthlibBaseError
from authlib.oauth2.rfc6749.errors import MismatchingStateException
from authlib.oauth2.rfc6749.parameters import (
    parse_authorization_code_response,
    prepare_grant_uri,
    prepare_token_request,
)
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from pydantic import BaseModel, ConfigDict, Field

from bots.config import Config, VkIdConfig, YandexConfig
from bots.host.proofs import Proof
from bots.web.errors import Failed, Problem
from engine.company.names import short_name
from storage.people import Account

log = logging.getLogger(__name__)

SECONDS = 4  # for each of two requests: the page waits ten
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class _Token(BaseModel):
    access_token: Annotated[str, Field(pattern=r"^[!-~]+$")]


class _User(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Annotated[str, Field(pattern=r"^[1-9][0-9]{0,19}$")]
    first_name: str | None = None


class _Service(Protocol):
    provider: str
    client_id: str
    authorize_url: str
    token_url: str

    def token_fields(self, returned: dict[str, str]) -> dict[str, str]: ...

    async def user(self, http: ClientSession, token: str) -> object: ...


class _VkId:
    provider = "vk"  # its ids are VK's own, so this is the very person whom the bot knows

    def __init__(self, config: VkIdConfig) -> None:
        self.client_id, self._url = config.client_id, config.url
        self.authorize_url, self.token_url = f"{config.url}/authorize", f"{config.url}/oauth2/auth"

    def token_fields(self, returned: dict[str, str]) -> dict[str, str]:
        return {"device_id": returned["device_id"], "state": returned["state"]}

    async def user(self, http: ClientSession, token: str) -> object:
        fields = {"access_token": token, "client_id": self.client_id}
        user = (await _ask(http, "POST", f"{self._url}/oauth2/user_info", data=fields))["user"]
        return {**user, "id": user["user_id"]}


class _Yandex:
    provider = "yandex"

    def __init__(self, config: YandexConfig) -> None:
        self.client_id, self._config = config.client_id, config
        self.authorize_url, self.token_url = f"{config.url}/authorize", f"{config.url}/token"

    def token_fields(self, returned: dict[str, str]) -> dict[str, str]:
        return {"client_secret": self._config.client_secret.get_secret_value()}

    async def user(self, http: ClientSession, token: str) -> object:
        headers = {"Authorization": f"OAuth {token}"}
        return await _ask(http, "GET", self._config.info_url, headers=headers)


class Attempt(NamedTuple):
    way: str
    state: str
    verifier: str


class OAuth:
    def __init__(self, config: Config) -> None:
        every: dict[str, _Service] = {
            "vk-id": _VkId(config.vk_id),
            "yandex": _Yandex(config.yandex),
        }
        self.services = {way: service for way, service in every.items() if service.client_id}
        self._page = config.web.public_url

    def begin(self, way: str, **more: str) -> tuple[Attempt, str]:
        """With the address to send the browser to, whose query gets `more`."""
        service = self.services[way]
        attempt = Attempt(way, secrets.token_urlsafe(32), secrets.token_urlsafe(48))
        return attempt, prepare_grant_uri(
            service.authorize_url,
            service.client_id,
            "code",
            self._way_back(way),
            state=attempt.state,
            code_challenge=create_s256_code_challenge(attempt.verifier),
            code_challenge_method="S256",
            **more,
        )

    async def finish(self, attempt: Attempt, query: str) -> Proof:
        """`query` is what the browser came back with."""
        service = self.services[attempt.way]
        try:
            returned = parse_authorization_code_response(f"?{query.lstrip('?')}", attempt.state)
        except MismatchingStateException:
            raise Failed(Problem.BAD_ATTEMPT) from None
        except (AuthlibBaseError, ValueError):
            raise Failed(Problem.DECLINED) from None
        try:
            body = prepare_token_request(
                "authorization_code",
                redirect_uri=self._way_back(attempt.way),
                code=returned["code"],
                code_verifier=attempt.verifier,
                client_id=service.client_id,
                **service.token_fields(returned),
            )
            async with ClientSession(timeout=ClientTimeout(total=SECONDS)) as http:
                answer = await _ask(http, "POST", service.token_url, data=body, headers=_FORM)
                token = _Token.model_validate(answer).access_token
                user = _User.model_validate(await service.user(http, token))
        except (ClientError, TimeoutError, LookupError, TypeError, ValueError) as error:
            cause = f"{type(error).__name__} {getattr(error, 'status', '')}".strip()
            log.warning("A sign-in by %s failed (%s)", attempt.way, cause)
            raise Failed(Problem.PROVIDER_FAILED) from None
        return Proof(Account(service.provider, user.id), short_name(user.first_name or ""))

    def _way_back(self, way: str) -> str:
        return f"{self._page}enter/{way}"


async def _ask(http: ClientSession, method: str, url: str, **how: Any) -> Any:
    async with http.request(
        method, url, allow_redirects=False, raise_for_status=True, **how
    ) as got:
        return await got.json()
