"""Telegram's errors, by name."""

from dataclasses import replace

from bots.playground.faults import catalogue

ERRORS = catalogue(
    blocked=(403, "Forbidden: bot was blocked by the user"),
    deactivated=(403, "Forbidden: user is deactivated"),
    never_opened=(403, "Forbidden: bot can't initiate conversation with a user"),
    chat_not_found=(400, "Bad Request: chat not found"),
    kicked=(403, "Forbidden: bot was kicked from the group chat"),
    not_a_member=(403, "Forbidden: bot is not a member of the supergroup chat"),
    group_deleted=(403, "Forbidden: the group chat was deleted"),
    migrated=(400, "Bad Request: group chat was upgraded to a supergroup chat"),
    not_modified=(
        400,
        "Bad Request: message is not modified: specified new message content and reply markup"
        " are exactly the same as a current content and reply markup of the message",
    ),
    edit_not_found=(400, "Bad Request: message to edit not found"),
    cannot_edit=(400, "Bad Request: message can't be edited"),
    no_text_to_edit=(400, "Bad Request: there is no text in the message to edit"),
    no_caption_to_edit=(400, "Bad Request: there is no caption in the message to edit"),
    delete_not_found=(400, "Bad Request: message to delete not found"),
    cannot_delete=(400, "Bad Request: message can't be deleted"),
    reply_not_found=(400, "Bad Request: message to be replied not found"),
    late_answer=(
        400,
        "Bad Request: query is too old and response timeout expired or query ID is invalid",
    ),
    thread_not_found=(400, "Bad Request: message thread not found"),
    topic_closed=(400, "Bad Request: TOPIC_CLOSED"),
    topic_deleted=(400, "Bad Request: TOPIC_DELETED"),
    no_text_rights=(400, "Bad Request: not enough rights to send text messages to the chat"),
    no_photo_rights=(400, "Bad Request: not enough rights to send photos to the chat"),
    no_write_access=(400, "Bad Request: have no write access to the chat"),
    flood=(429, "Too Many Requests"),
    second_poller=(
        409,
        "Conflict: terminated by other getUpdates request;"
        " make sure that only one bot instance is running",
    ),
    webhook_set=(
        409,
        "Conflict: can't use getUpdates method while webhook is active;"
        " use deleteWebhook to delete the webhook first",
    ),
    bad_token=(401, "Unauthorized"),
    unknown_method=(404, "Not Found"),
    server_error=(500, "Internal Server Error"),
    bad_parameter=(400, "Bad Request"),
    empty_text=(400, "Bad Request: message text is empty"),
    text_too_long=(400, "Bad Request: message is too long"),
    caption_too_long=(400, "Bad Request: message caption is too long"),
    answer_too_long=(400, "Bad Request: MESSAGE_TOO_LONG"),
    bad_answer_url=(400, "Bad Request: URL_INVALID"),
    bad_button_data=(400, "Bad Request: BUTTON_DATA_INVALID"),
    bad_button_url=(400, "Bad Request: BUTTON_URL_INVALID"),
    keyboard_too_big=(400, "Bad Request: reply markup is too long"),
    bad_command=(400, "Bad Request: BOT_COMMAND_INVALID"),
)
ERRORS["flood"] = replace(ERRORS["flood"], parameters={"retry_after": 1})
ERRORS["migrated"] = replace(ERRORS["migrated"], parameters={"migrate_to_chat_id": -(10**12) - 1})
