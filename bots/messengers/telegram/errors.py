"""Telegram's errors, sorted into the few kinds that the club acts on."""

from aiogram import exceptions

from bots.messengers.protocol import ErrorKind, MessengerError

BAD_TOKEN = "telegram.token was refused: get a current one from @BotFather"
NO_API = "telegram.token is malformed, or telegram.api_url is not a Bot API server: check both"
CONFLICT = (
    "another program polls with telegram.token, or a webhook is set: stop the other program, "
    "or run `cardclub doctor --fix` to remove the webhook"
)
# aiogram picks the exception by status alone, so a 400 is told apart by its description.
_BAD_REQUESTS = {
    ErrorKind.CANNOT_EDIT: (
        "message to edit not found",
        "message can't be edited",
        "message to delete not found",
        "message can't be deleted",
        "there is no text in the message",
        "there is no caption in the message",
        "message_id_invalid",
    ),
    ErrorKind.NO_UPLOAD: (
        "rights to send photos",
        "rights to send documents",
        "image_process_failed",
    ),
    ErrorKind.NO_TOPIC: ("message thread not found", "topic_closed", "topic_deleted"),
    ErrorKind.CLOSED: (
        "chat not found",
        "not enough rights",
        "have no write access",
        "chat_write_forbidden",
        "peer_id_invalid",
    ),
    ErrorKind.REJECTED: ("too long", "too_long", "is empty", "button", "entit", "can't parse"),
}


def sort_error(error: Exception) -> MessengerError:
    if isinstance(error, exceptions.TelegramRetryAfter):
        return MessengerError(ErrorKind.PASSING, "flood control", wait=error.retry_after)
    if isinstance(error, exceptions.TelegramMigrateToChat):
        return MessengerError(
            ErrorKind.RELOCATED, error.message, address=str(error.migrate_to_chat_id)
        )
    if isinstance(error, exceptions.TelegramUnauthorizedError):
        return MessengerError(ErrorKind.BAD_TOKEN, BAD_TOKEN)
    if isinstance(error, exceptions.TelegramNotFound):
        return MessengerError(ErrorKind.BAD_TOKEN, NO_API)
    if isinstance(error, exceptions.TelegramConflictError):
        return MessengerError(ErrorKind.SETUP, CONFLICT)
    if isinstance(error, exceptions.TelegramForbiddenError):
        return MessengerError(ErrorKind.CLOSED, error.message)
    if isinstance(error, exceptions.TelegramEntityTooLarge):
        return MessengerError(ErrorKind.NO_UPLOAD, "too large")
    if isinstance(error, exceptions.TelegramBadRequest):
        said = error.message.lower()
        kinds = (f for f, phrases in _BAD_REQUESTS.items() if any(p in said for p in phrases))
        return MessengerError(next(kinds, ErrorKind.UNKNOWN), error.message)
    # A network error's own text may hold the address, and with it the token.
    return MessengerError(ErrorKind.PASSING, type(error.__cause__ or error).__name__)
