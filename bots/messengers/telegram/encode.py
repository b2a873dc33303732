"""A screen as aiogram's own methods. Styles are entities, so nothing needs escaping."""

from aiogram import methods, types
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity, User

from bots.messengers.protocol import Post
from bots.messengers.screen import Button, Screen
from bots.wording.text import Span, utf16_length

_NO_PREVIEW = types.LinkPreviewOptions(is_disabled=True)


def new_message(chat: str, post: Post) -> methods.TelegramMethod[types.Message]:
    screen, silent = post.screen, post.silent or None
    entities, keyboard = _entities(screen), _keyboard(screen)
    if post.picture:
        return methods.SendPhoto(
            chat_id=chat,
            message_thread_id=post.thread,
            photo=_picture(post.picture),
            caption=screen.plain,
            caption_entities=entities,
            reply_markup=keyboard,
            disable_notification=silent,
        )
    if screen.file:
        return methods.SendDocument(
            chat_id=chat,
            message_thread_id=post.thread,
            document=types.BufferedInputFile(screen.file[1], screen.file[0]),
            caption=screen.plain,
            caption_entities=entities,
            reply_markup=keyboard,
            disable_notification=silent,
        )
    return methods.SendMessage(
        chat_id=chat,
        message_thread_id=post.thread,
        text=screen.plain,
        entities=entities,
        link_preview_options=_NO_PREVIEW,
        reply_markup=keyboard,
        disable_notification=silent,
    )


def edit(
    chat: str, message: int, post: Post, has_picture: bool
) -> methods.TelegramMethod[types.Message | bool]:
    screen = post.screen
    entities, keyboard = _entities(screen), _keyboard(screen)
    if post.picture:
        media = types.InputMediaPhoto(
            media=_picture(post.picture), caption=screen.plain, caption_entities=entities
        )
        return methods.EditMessageMedia(
            chat_id=chat, message_id=message, media=media, reply_markup=keyboard
        )
    if has_picture:
        return methods.EditMessageCaption(
            chat_id=chat,
            message_id=message,
            caption=screen.plain,
            caption_entities=entities,
            reply_markup=keyboard,
        )
    return methods.EditMessageText(
        chat_id=chat,
        message_id=message,
        text=screen.plain,
        entities=entities,
        link_preview_options=_NO_PREVIEW,
        reply_markup=keyboard,
    )


def _picture(picture: bytes) -> types.BufferedInputFile:
    return types.BufferedInputFile(picture, "cards.png")


def _entities(screen: Screen) -> list[MessageEntity] | None:
    found, offset = [], 0
    for span in screen.text:
        if span.style != "plain":
            found.append(_entity(span, offset))
        offset += utf16_length(span.text)
    return found or None


def _keyboard(screen: Screen) -> InlineKeyboardMarkup | None:
    rows = [[_button(button) for button in row] for row in screen.buttons]
    return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None


def _entity(span: Span, offset: int) -> MessageEntity:
    length = utf16_length(span.text)
    if span.style == "link" and span.text != span.value:
        return MessageEntity(type="text_link", offset=offset, length=length, url=span.value)
    if span.style == "person":
        user = User(id=int(span.value), is_bot=False, first_name=span.text)
        return MessageEntity(type="text_mention", offset=offset, length=length, user=user)
    if span.style == "time":
        return MessageEntity(
            type="date_time",
            offset=offset,
            length=length,
            unix_time=int(span.value),
            date_time_format="wt",
        )
    kind = "url" if span.style == "link" else "bold"
    return MessageEntity(type=kind, offset=offset, length=length)


def _button(button: Button) -> InlineKeyboardButton:
    return InlineKeyboardButton(
        text=button.label,
        url=button.url if button.url and not button.is_app else None,
        web_app=types.WebAppInfo(url=button.url) if button.is_app else None,
        callback_data=None if button.url else button.data,
        style=button.style or None,
    )
