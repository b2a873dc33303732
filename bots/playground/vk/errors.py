"""VK's errors, by name."""

from bots.playground.faults import catalogue

ERRORS = catalogue(
    unknown=(1, "Unknown error occurred"),
    unknown_method=(3, "Unknown method passed"),
    bad_token=(5, "User authorization failed: invalid access_token (4)"),
    too_fast=(6, "Too many requests per second"),
    no_permission=(7, "Permission to perform this action is denied"),
    flood=(9, "Flood control"),
    server_error=(10, "Internal server error"),
    captcha=(14, "Captcha needed"),
    access_denied=(15, "Access denied"),
    bad_group_token=(27, "Group authorization failed"),
    quota=(29, "Rate limit reached"),
    timed_out=(36, "Method execution was interrupted due to timeout"),
    bad_parameter=(100, "One of the parameters specified was missing or invalid"),
    late_answer=(100, "One of the parameters specified was missing or invalid: invalid event_id"),
    blacklisted=(900, "Can't send messages for users from blacklist"),
    never_opened=(901, "Can't send messages for users without permission"),
    blocked=(901, "Can't send messages for users without permission"),
    privacy=(902, "Can't send messages to this user due to their privacy settings"),
    too_old_to_edit=(909, "Can't edit this message, because it's too old"),
    bad_keyboard=(911, "Keyboard format is invalid"),
    bot_abilities_off=(912, "This is a chat bot feature, change this status in settings"),
    text_too_long=(914, "Message is too long"),
    no_chat_access=(917, "You don't have access to this chat"),
    cannot_edit=(920, "Can't edit this kind of message"),
    left_chat=(922, "You left this chat"),
    cannot_delete=(924, "Can't delete this message for everybody"),
    contact_not_found=(936, "Contact not found"),
    chat_disabled=(945, "Chat was disabled"),
    chat_unsupported=(946, "Chat not supported"),
    cannot_edit_pinned=(949, "Can't edit pinned message yet"),
    reply_timed_out=(950, "Can't send message, reply timed out"),
    donut_chat=(983, "You can't access donut chat without subscription"),
    spam_restricted=(984, "You has spam restriction"),
    needs_request=(987, "Must be in message request"),
    request_pending=(988, "Pending message request"),
    chat_closed=(993, "Chat is temporarily closed"),
    try_later=(995, "Messages are temporarily unavailable, try again later"),
    writing_disabled=(1012, "Writing is disabled for this chat"),
    chat_archived=(1017, "Chat is not available"),
    person_restricted=(1021, "Can't send messages to this user"),
)

# What goes wrong with one recipient rather than the request: under peer_ids, an item's error.
PER_RECIPIENT = {
    *(7, 9, 900, 901, 902, 917, 922, 936, 945, 946, 950),
    *(983, 987, 988, 993, 1012, 1017, 1021),
}
