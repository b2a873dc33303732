"""The ways in that the operator has switched on. Each one's library is imported only then."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from bots.config import Config
from bots.host.proofs import Expiring
from bots.mailer import Mailer
from bots.messengers.protocol import Messenger
from bots.push_services import PushServices
from bots.runtime.clock import Clock

if TYPE_CHECKING:
    from bots.web.signin.mail_codes import MailCodes
    from bots.web.signin.oauth import Attempt, OAuth


class Download(NamedTuple):
    """What a short-lived address stands for."""

    token: str
    code: str  # of a table or a circle
    name: str
    gathering: int | None = None  # whose picture it is


class Ways:
    def __init__(
        self, config: Config, clock: Clock, messengers: Sequence[Messenger], mailer: Mailer | None
    ) -> None:
        self.apps = {messenger.name: messenger for messenger in messengers if messenger.frames}
        self.bots = [each.name for each in messengers if getattr(config, each.name).sign_in]
        self.attempts: Expiring[Attempt] = Expiring(clock)
        self.downloads = Expiring[Download](clock)
        self.oauth: OAuth | None = None
        self.mail: MailCodes | None = None
        self.push = PushServices(config.push.stand_in) if config.has_push else None
        if config.vk_id.client_id or config.yandex.client_id:
            from bots.web.signin import oauth

            self.oauth = oauth.OAuth(config)
        if mailer:
            from bots.web.signin import mail_codes

            self.mail = mail_codes.MailCodes(config, mailer, clock)

    @property
    def services(self) -> list[str]:
        return list(self.oauth.services) if self.oauth else []

    @property
    def names(self) -> list[str]:
        return [*self.bots, *self.services, *(["email"] if self.mail else [])]

    def forget_idle(self) -> None:
        self.attempts.drop()
        self.downloads.drop()
        if self.mail:
            self.mail.forget_idle()
