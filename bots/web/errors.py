"""How a request can fail, and the status and words that say so."""

import logging
import sqlite3
from enum import Enum
from http import HTTPStatus

from aiohttp.web import HTTPMethodNotAllowed

from bots.host.requests import HostRule, Refused
from bots.wording.notices import key_of
from bots.wording.translator import Translator
from engine.circle.refusals import CircleRule
from engine.company.talk import TalkRule
from engine.company.words import WordRule
from engine.game import Rule
from engine.holidays import HolidayRule
from engine.table.nudges import NudgeRule
from engine.table.refusals import TableRule
from storage.tables import UnreadableTable

log = logging.getLogger(__name__)


class Problem(Enum):
    """What can go wrong before the host is asked: its name in the wording, and its status."""

    MALFORMED = "malformed", HTTPStatus.UNPROCESSABLE_ENTITY
    NO_SESSION = "no-session", HTTPStatus.UNAUTHORIZED
    OTHER_SITE = "other-site", HTTPStatus.FORBIDDEN
    NAME_IS_MESSENGERS = "name-is-messengers", HTTPStatus.FORBIDDEN
    BAD_LAUNCH = "bad-launch", HTTPStatus.UNAUTHORIZED
    BAD_LINK = "bad-link", HTTPStatus.FORBIDDEN
    BAD_INVITE = "bad-invite", HTTPStatus.FORBIDDEN
    BAD_ATTEMPT = "bad-attempt", HTTPStatus.FORBIDDEN
    DECLINED = "declined", HTTPStatus.FORBIDDEN
    NOT_AN_ADDRESS = "not-an-address", HTTPStatus.UNPROCESSABLE_ENTITY
    UNKNOWN_PUSH_SERVICE = "unknown-push-service", HTTPStatus.UNPROCESSABLE_ENTITY
    PUSH_OFF = "push-off", HTTPStatus.UNPROCESSABLE_ENTITY
    SWITCHED_OFF = "switched-off", HTTPStatus.NOT_FOUND
    JOINED = "joined", HTTPStatus.CONFLICT
    NO_TRIES_LEFT = "no-tries-left", HTTPStatus.TOO_MANY_REQUESTS
    TOO_MUCH_MAIL = "too-much-mail", HTTPStatus.TOO_MANY_REQUESTS
    TOO_MANY_ATTEMPTS = "too-many-attempts", HTTPStatus.TOO_MANY_REQUESTS
    PROVIDER_FAILED = "provider-failed", HTTPStatus.BAD_GATEWAY
    MAIL_FAILED = "mail-failed", HTTPStatus.BAD_GATEWAY
    NOT_FOUND = "not-found", HTTPStatus.NOT_FOUND
    MAYBE_LOST = "unknown-code", HTTPStatus.NOT_FOUND  # just after a restore
    WRONG_METHOD = "wrong-method", HTTPStatus.METHOD_NOT_ALLOWED
    TOO_SLOW = "too-slow", HTTPStatus.REQUEST_TIMEOUT
    UNFINISHED = "unfinished", HTTPStatus.CONFLICT
    TOO_LARGE = "too-large", HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    TOO_FAST = "too-fast", HTTPStatus.TOO_MANY_REQUESTS
    TOO_MANY_GUESTS = "too-many-guests", HTTPStatus.TOO_MANY_REQUESTS
    TOO_MANY_SOCKETS = "too-many-sockets", HTTPStatus.TOO_MANY_REQUESTS
    OUR_FAULT = "our-fault", HTTPStatus.INTERNAL_SERVER_ERROR
    NOT_SHOWN = "not-shown", HTTPStatus.INTERNAL_SERVER_ERROR
    SET_ASIDE = "set-aside", HTTPStatus.SERVICE_UNAVAILABLE
    NOT_SAVED = "not-saved", HTTPStatus.SERVICE_UNAVAILABLE

    def __init__(self, key: str, status: HTTPStatus) -> None:
        self.key, self.status = key, status


class Failed(Exception):
    def __init__(self, problem: Problem, detail: str = "") -> None:
        super().__init__(problem.key)
        self.problem, self.detail = problem, detail


_STATUSES: dict[HTTPStatus, tuple[Rule, ...]] = {
    HTTPStatus.UNAUTHORIZED: (HostRule.NO_PERSON,),
    HTTPStatus.FORBIDDEN: (
        *(TableRule.NOT_SEATED, TableRule.JOIN_FIRST, TableRule.SAT_BEFORE, TableRule.REMOVED),
        *(TableRule.AUTHOR_ONLY, TableRule.MATCHED_TABLE, TableRule.NOT_YOUR_TEA),
        *(HostRule.NOT_BY_CODE, HostRule.CANNOT_INVITE, TableRule.PHRASES_ONLY),
        *(HostRule.WRONG_SIGN_IN_CODE, HostRule.NOT_YOUR_DEAL),
        *(HostRule.BANNED, HostRule.CLOSED_CLUB, HostRule.NO_NEW_GUESTS),
        *(CircleRule.NOT_A_MEMBER, CircleRule.KEEPER_ONLY, CircleRule.REMOVED),
        *(TableRule.NO_WATCHERS, TableRule.TABLE_FOR_ONE, HostRule.PLAY_IT_FIRST),
    ),
    HTTPStatus.NOT_FOUND: (
        *(HostRule.NO_TABLE, HostRule.UNKNOWN_CODE, HostRule.INVITE_RENEWED),
        *(CircleRule.NO_CIRCLE, CircleRule.LINK_RENEWED, HostRule.DEAL_GONE),
    ),
    HTTPStatus.CONFLICT: (
        *(CircleRule.FULL, CircleRule.NO_EVENING, CircleRule.EVENING_CHANGED),
        *(CircleRule.NO_GATHERING, CircleRule.NOT_HERE, CircleRule.STILL_PLAYING),
        *(CircleRule.ALREADY_CALLED, CircleRule.NOBODY_TO_CALL, CircleRule.ONE_GROUP_EACH),
        *(CircleRule.JOIN_AFTER_GATHERING, CircleRule.TOO_MANY_TO_JOIN),
        *(TableRule.TOO_MANY_WATCHERS, TableRule.ALREADY_WATCHING),
        *(TableRule.STALE, TableRule.TABLE_FULL, TableRule.TABLE_CLOSED, TableRule.HAD_TEA),
        *(TableRule.YOU_ARE_AWAY, HostRule.AFTER_THIS_DEAL, HostRule.GUESTS_BETWEEN_DEALS),
        *(HostRule.ALREADY_INVITED, WordRule.ALREADY_SAID),
        *NudgeRule,
        *(HostRule.DEAL_NOT_OVER, HostRule.OLD_RULES),
        *(HostRule.NO_GROUP, HostRule.ALREADY_SHOWN, HostRule.IS_HANDED, HostRule.ALREADY_HANDED),
        *(HostRule.DAY_IS_OVER, HostRule.HAVE_SEEN_IT, HostRule.HAND_AFTER_THE_GAME),
        *(HostRule.OFFER_GONE, HostRule.SHARE_A_TABLE, HostRule.LAST_WAY_IN),
    ),
    HTTPStatus.SERVICE_UNAVAILABLE: (HostRule.MASTER_AWAY,),
    HTTPStatus.TOO_MANY_REQUESTS: (
        *(HostRule.TOO_MANY_CODES, HostRule.TOO_MANY_TABLES, HostRule.TOO_MANY_REVIEWS),
        *(TalkRule.TOO_MUCH_TALK, WordRule.ENOUGH_WORDS, HostRule.TOO_MANY_REPORTS),
        *(CircleRule.TOO_MANY_CIRCLES, CircleRule.CALLED_ENOUGH),
        *(HostRule.GROUP_HAS_TOO_MANY_TABLES, HolidayRule.TOO_OFTEN, HostRule.TOO_MANY_HANDED),
    ),
}


def failure(tr: Translator, error: Exception) -> tuple[HTTPStatus, dict[str, str]]:
    """The status and the body: `error` is for a person to read, and `reason` for a program."""
    match error:
        case Refused(rule=rule, detail=detail):
            known = (status for status, rules in _STATUSES.items() if rule in rules)
            status = next(known, HTTPStatus.UNPROCESSABLE_ENTITY)
            cause = f" ({detail})" if detail else ""
            return status, {"error": worded(tr, rule) + cause, "reason": rule}
        case Failed(problem=problem, detail=detail):
            pass
        case HTTPMethodNotAllowed():
            problem, detail = Problem.WRONG_METHOD, ""
        case UnreadableTable():
            problem, detail = Problem.SET_ASIDE, ""
        case sqlite3.OperationalError():
            problem, detail = Problem.NOT_SAVED, ""
        case _:
            log.error("A request from the page failed", exc_info=error)
            problem, detail = Problem.OUR_FAULT, ""
    text = tr(f"page-error-{problem.key}", detail=detail)
    return problem.status, {"error": text, "reason": problem.key}


def worded(tr: Translator, rule: Rule) -> str:
    """The page has its own words where a chat's speak of commands."""
    own = f"page-{key_of(rule)}"
    return tr(own if tr.has(own) else key_of(rule))
