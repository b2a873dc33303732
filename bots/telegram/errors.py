"""Telegram's errors, sorted into the few kinds that the club acts on."""

from aiogram import exceptions

from bots.messenger import Fault, Trouble

BAD_TOKEN = "telegram.token was refused: get a current one from @BotFather"
NO_API = "telegram.token is malformed, or telegram.api_url is not a Bot API server: check both"
CONFLICT = (
    "another program polls with telegram.token, or a webhook is set: stop the other program, "
    "or run `cardclub doctor --fix` to remove the webhook"
)
# aiogram picks the exception by status alone, so a 400 is told apart by its description.
_BAD_REQUESTS = {
    Fault.CANNOT_EDIT: (
        "message to edit not found",
        "message can't be edited",
        "message to delete not found",
        "message can't be deleted",
        "there is no text in the message",
        "there is no caption in the message",
        "message_id_invalid",
    ),
    Fault.NO_UPLOAD: ("rights to send photos", "rights to send documents", "image_process_failed"),
    Fault.NO_TOPIC: ("message thread not found", "topic_closed", "topic_deleted"),
    Fault.CLOSED: (
        "chat not found",
        "not enough rights",
        "have no write access",
        "chat_write_forbidden",
        "peer_id_invalid",
    ),
    Fault.REJECTED: ("too long", "too_long", "is empty", "button", "entit", "can't parse"),
}


def sort_error(error: Exception) -> Trouble:
    if isinstance(error, exceptions.TelegramRetryAfter):
        return Trouble(Fault.PASSING, "flood control", wait=error.retry_after)
    if isinstance(error, exceptions.TelegramMigrateToChat):
        return Trouble(Fault.RELOCATED, error.message, address=str(error.migrate_to_chat_id))
    if isinstance(error, exceptions.TelegramUnauthorizedError):
        return Trouble(Fault.BAD_TOKEN, BAD_TOKEN)
    if isinstance(error, exceptions.TelegramNotFound):
        return Trouble(Fault.BAD_TOKEN, NO_API)
    if isinstance(error, exceptions.TelegramConflictError):
        return Trouble(Fault.SETUP, CONFLICT)
    if isinstance(error, exceptions.TelegramForbiddenError):
        return Trouble(Fault.CLOSED, error.message)
    if isinstance(error, exceptions.TelegramEntityTooLarge):
        return Trouble(Fault.NO_UPLOAD, "too large")
    if isinstance(error, exceptions.TelegramBadRequest):
        said = error.message.lower()
        faults = (f for f, phrases in _BAD_REQUESTS.items() if any(p in said for p in phrases))
        return Trouble(next(faults, Fault.UNKNOWN), error.message)
    # A network error's own text may hold the address, and with it the token.
    return Trouble(Fault.PASSING, type(error.__cause__ or error).__name__)
