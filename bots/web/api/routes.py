"""The API's addresses. Beside a `code`, each part in braces is its handler's argument."""

from collections.abc import Awaitable, Callable

from bots.host.requests import HostRule, Refused
from bots.web.api import (
    chronicle,
    circle,
    downloads,
    entering,
    handover,
    own_accounts,
    own_page,
    own_push,
    polls,
    review,
    rules,
    shared_deals,
    sign_in,
    table,
    today,
)
from bots.web.api.bodies import ACTIONS
from bots.web.api.call import ApiCall
from bots.web.api.circle_bodies import CIRCLE_ACTIONS

Handler = Callable[..., Awaitable[object]]

TABLE = "/tables/{code}"
_CIRCLE = "/circles/{code}"
DOWNLOAD = "/downloads/{key}/{name}"
_NUMBER = "{number:[0-9]{1,6}}"
_PAGE = "{number:[1-9][0-9]{0,5}}"
_REVIEW = f"{TABLE}/reviews/{_NUMBER}"
_SHARED = "/deals/{number:[1-9][0-9]{0,14}}"
_ONCE_THERE = [action for action in ACTIONS if action not in ("join", "watch")]
_SERVICE = "{service:vk-id|yandex}"


def _if_named(handler: Handler) -> Handler:
    """For the ways to a table. The others could not tell them from someone who was forgotten."""

    async def checked(call: ApiCall, **parts: object) -> object:
        if await call.read(entering.lacks_name):
            raise Refused(HostRule.NO_NAME)
        return await handler(call, **parts)

    return checked


GETS: dict[str, Handler] = {
    "/tables": table.mine,
    TABLE: table.look,
    f"{TABLE}/deals/{_NUMBER}": table.deal,
    f"{TABLE}/record": table.record,
    f"{TABLE}/rules": rules.of_table,
    f"{_REVIEW}/progress": review.progress,
    DOWNLOAD: downloads.fetch,
    "/invites/{code}": table.invite,
    "/daily": shared_deals.daily,
    _SHARED: shared_deals.look,
    f"{_SHARED}/ways/{{whose:[0-9]{{1,15}}}}": shared_deals.replay,
    "/circles": circle.mine,
    _CIRCLE: circle.look,
    f"{_CIRCLE}/invitation": circle.invitation,
    f"{_CIRCLE}/evening.ics": downloads.calendar,
    f"{_CIRCLE}/chronicle": chronicle.pages,
    f"{_CIRCLE}/chronicle/{_PAGE}": chronicle.pages,
    "/me/calls": circle.calls,
    "/ways": sign_in.ways,
    "/me": own_page.me,
    "/me/accounts": own_accounts.own,
    "/me/today": today.own,
    "/me/push": own_push.own,
    "/me/figures": own_page.own_figures,
    "/me/history": own_page.history,
    f"/me/history/{_PAGE}": own_page.history,
    "/rules/{game}": rules.rules,
}
POSTS: dict[str, Handler] = {
    f"{TABLE}/{{action:{'|'.join(_ONCE_THERE)}}}": table.act,
    f"{TABLE}/{{action:join|watch}}": _if_named(table.act),
    f"{TABLE}/poll": polls.poll,
    f"{TABLE}/download": downloads.offer,
    "/tables": _if_named(table.open_table),
    "/find": _if_named(table.find),
    "/lessons": _if_named(today.take_lesson),
    "/daily": _if_named(shared_deals.begin),
    _SHARED: _if_named(shared_deals.begin),
    "/circles": _if_named(circle.found),
    f"{_CIRCLE}/join": _if_named(circle.join),
    f"{_CIRCLE}/leave": circle.leave,
    f"{_CIRCLE}/poll": circle.poll,
    f"{_CIRCLE}/download": downloads.offer_of_circle,
    f"{_CIRCLE}/{{action:{'|'.join(CIRCLE_ACTIONS)}}}": circle.act,
    _REVIEW: review.begin,
    f"{_REVIEW}/try": review.try_again,
    f"{_REVIEW}/give-up": review.give_up,
    f"{_REVIEW}/hand": review.hand,
    f"{_REVIEW}/show": review.show,
    "/guests": sign_in.guest,
    "/links": sign_in.whose_link,
    "/attempts/email": sign_in.send_code,
    "/attempts/odnoklassniki": sign_in.to_odnoklassniki,
    f"/attempts/{_SERVICE}": sign_in.to_service,
    "/sessions/invite": sign_in.by_invite,
    "/sessions/telegram": sign_in.from_telegram,
    "/sessions/vk": sign_in.from_vk,
    "/sessions/link": sign_in.by_link,
    "/sessions/code": sign_in.by_code,
    "/sessions/email": sign_in.by_email,
    "/sessions/handover": handover.accept,
    "/sessions/instead": sign_in.instead,
    f"/sessions/{_SERVICE}": sign_in.from_service,
    "/me": own_page.change,
    "/me/invite": _if_named(own_page.invite),
    "/me/handover": handover.offer,
    "/me/mute": own_page.mute,
    "/me/forget": own_page.forget,
    "/feedback": own_page.feedback,
    "/me/accounts/join": own_accounts.join,
    "/me/accounts/remove": own_accounts.remove,
    "/me/accounts/home": own_accounts.home,
    "/me/accounts/mail": own_accounts.mail,
    "/me/accounts/may-write": own_accounts.may_write,
    "/me/push": own_push.subscribe,
    "/me/push/off": own_push.unsubscribe,
    "/me/sessions/end": own_accounts.end_session,
    "/mail/stop/{key:[A-Za-z0-9_-]{1,64}}": own_accounts.stop_mail,
}
