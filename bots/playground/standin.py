"""What both stand-ins share: accounts, chats, and the things a person can do in them."""

import time
from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, ClassVar

from bots.playground.api import ApiServer
from bots.playground.chats import Account, Button, Chat, Content, Message, Press


class StandIn(ApiServer):
    name: ClassVar[str]
    token: str
    # Far apart, so that an id of one messenger means nothing on the other.
    first_account_id: ClassVar[int]

    def __init__(self, now: Callable[[], float] = time.time, flood_control: bool = True) -> None:
        super().__init__()
        self.now = now
        self.flood_control = flood_control
        self.app_url = ""  # of the Mini App that the bot's owner has set up
        self.accounts: dict[int, Account] = {}
        self.chats: dict[int, Chat] = {}

    def person(self, name: str, language: str = "ru") -> Account:
        account = Account(self.first_account_id + len(self.accounts), name, language)
        self.accounts[account.id] = account
        self.chats[account.id] = Chat(account.id, name, False, [account])
        return account

    def private(self, account: Account) -> Chat:
        return self.chats[account.id]

    def group(
        self, title: str, members: Iterable[Account], forum: bool = False, with_bot: bool = True
    ) -> Chat:
        chat = Chat(self._new_group_id(forum), title, True, list(members))
        self.chats[chat.id] = chat
        if with_bot:
            self.add_bot(chat)
        return chat

    def say(
        self,
        account: Account,
        text: str,
        chat: Chat | None = None,
        reply_to: Message | None = None,
        thread: int | None = None,
    ) -> Message:
        message = self._write(account, text, chat, reply_to, thread)
        self._tell_message(message, account)
        return message

    def press(self, account: Account, message: Message, button: Button | str) -> Press:
        """Press a button, or send raw data as if the message had a button for it."""
        if isinstance(button, str):
            button = Button("", button)
        if button.url is None:
            return self._tell_press(account, message, button)
        if self.link_payload(button.url) is not None:
            self.follow(account, button.url)
        return Press(answered=True, url=button.url, date=self.now())

    def follow(self, account: Account, url: str) -> None:
        payload = self.link_payload(url)
        if payload is None:
            raise ValueError(f"{url} does not open the bot's private chat on {self.name}")
        self._arrive(account, payload)

    def block(self, account: Account) -> None:
        self._set_access(self.private(account), False)

    def unblock(self, account: Account) -> None:
        self._set_access(self.private(account), True)

    def add_bot(self, chat: Chat) -> None:
        self._set_access(chat, True)

    def remove_bot(self, chat: Chat) -> None:
        self._set_access(chat, False)

    def leave(self, account: Account, chat: Chat) -> None:
        chat.members.remove(account)
        if chat.opened and not chat.blocked:
            self._tell_leaving(account, chat)

    def rename(self, account: Account, name: str) -> Account:
        renamed = self.accounts[account.id] = replace(account, name=name)
        for chat in self.chats.values():
            chat.members = [renamed if member == account else member for member in chat.members]
        return renamed

    def delete(self, message: Message) -> None:
        """Neither messenger tells the bot."""
        message.chat.remove(message)
        self._touch()

    @abstractmethod
    def link_payload(self, url: str) -> str | None:
        """What a link to the bot's private chat carries, perhaps nothing; None for other links."""

    @abstractmethod
    def launch(self, account: Account, button: Button, is_dark: bool = False) -> str | None:
        """The address, with its signed data, at which this button opens a Mini App, if it does."""

    @abstractmethod
    def allow_messages(self, account: Account) -> None:
        """Agree to a Mini App's request that the bot may write."""

    @abstractmethod
    def forward(self, account: Account, message: Message, chat: Chat | None = None) -> None: ...

    @abstractmethod
    def pin(self, account: Account, message: Message) -> None: ...

    @abstractmethod
    def unread(self) -> int:
        """How many updates the bot has not yet confirmed."""

    @abstractmethod
    def inject(self, raw_update: Any) -> None:
        """Queue an update as it is, adding only an id if it has none."""

    @abstractmethod
    def repeat_last_update(self) -> None: ...

    @abstractmethod
    def _new_group_id(self, forum: bool) -> int: ...

    @abstractmethod
    def _arrive(self, account: Account, payload: str) -> None: ...

    @abstractmethod
    def _tell_message(self, message: Message, sender: Account) -> None: ...

    @abstractmethod
    def _tell_press(self, account: Account, message: Message, button: Button) -> Press: ...

    @abstractmethod
    def _tell_access(self, chat: Chat) -> None: ...

    @abstractmethod
    def _tell_leaving(self, account: Account, chat: Chat) -> None: ...

    def _set_access(self, chat: Chat, allowed: bool) -> None:
        chat.opened |= allowed
        chat.blocked = not allowed
        self._tell_access(chat)
        self._touch()

    def _write(
        self,
        account: Account,
        text: str,
        chat: Chat | None = None,
        reply_to: Message | None = None,
        thread: int | None = None,
    ) -> Message:
        chat = chat or self.private(account)
        if account not in chat.members:
            raise ValueError(f"{account.name} is not in the chat {chat.title!r}")
        if not chat.is_group:
            if chat.blocked:
                self.unblock(account)
            chat.opened = True
        if reply_to and thread is None:
            thread = reply_to.thread
        message = self._post(chat, account, Content(text, [], []), reply_to, thread)
        self._touch()
        return message

    def _post(
        self,
        chat: Chat,
        sender: Account | None,
        content: Content,
        reply_to: Message | None = None,
        thread: int | None = None,
        silent: bool = False,
    ) -> Message:
        message = Message(
            chat.next_id(), chat, sender, *content, silent, thread, reply_to, self.now()
        )
        chat.add(message)
        return message
