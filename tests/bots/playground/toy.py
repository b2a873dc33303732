"""A toy bot on both messengers, with a counter to press and a link to its private chat."""

import json

TELEGRAM_LINK = "https://t.me/cardclub_bot?start=seat"
VK_LINK = "https://vk.me/cardclub?ref=seat"


def counter(count):
    rows = [
        [
            {"text": "Count", "callback_data": str(count + 1), "style": "primary"},
            {"text": f"At {count}", "callback_data": "alert"},
        ],
        [{"text": "Join", "callback_data": "join"}, {"text": "On VK", "url": VK_LINK}],
    ]
    return {"text": f"Counted {count}", "reply_markup": {"inline_keyboard": rows}}


class Toy:
    def __init__(self, playground, http):
        self.playground = playground
        self.http = http

    async def telegram(self, method, form=None, **params):
        url = f"{self.playground.telegram.url}/bot{self.playground.telegram.token}/{method}"
        async with self.http.post(url, **({"data": form} if form else {"json": params})) as reply:
            return (await reply.json())["result"]

    async def vk(self, method, **params):
        params |= {"access_token": self.playground.vk.token, "v": "5.199"}
        async with self.http.post(
            f"{self.playground.vk.url}/method/{method}", data=params
        ) as reply:
            return (await reply.json())["response"]

    async def run_telegram(self):
        offset = 0
        while True:
            for update in await self.telegram("getUpdates", offset=offset, timeout=30):
                offset = update["update_id"] + 1
                if "callback_query" in update:
                    await self.on_press(update["callback_query"])
                elif message := update.get("message"):
                    text = message.get("text")
                    heard = {"text": f"Heard {text}" if text else "Hello"}
                    answer = counter(0) if text == "/hearts" else heard
                    await self.telegram("sendMessage", chat_id=message["chat"]["id"], **answer)

    async def on_press(self, query):
        data, message = query["data"], query["message"]
        answer = {
            "join": {"url": TELEGRAM_LINK},
            "alert": {"text": "Mind this", "show_alert": True},
        }.get(data, {"text": f"Thanks, {query['from']['first_name']}"})
        if data.isdigit():
            place = {"chat_id": message["chat"]["id"], "message_id": message["message_id"]}
            await self.telegram("editMessageText", **place, **counter(int(data)))
        await self.telegram("answerCallbackQuery", callback_query_id=query["id"], **answer)

    async def run_vk(self):
        poll = await self.vk("groups.getLongPollServer", group_id=self.playground.vk.group_id)
        while True:
            async with self.http.post(poll["server"], data=poll) as reply:
                news = await reply.json()
            poll["ts"] = news["ts"]
            for event in news["updates"]:
                await self.on_vk_event(event["object"])

    async def on_vk_event(self, event):
        if message := event.get("message"):
            button = {"action": {"type": "callback", "label": "Wave", "payload": "{}"}}
            await self.vk(
                "messages.send",
                peer_id=message["peer_id"],
                random_id=0,
                message=f"Hello, [id{message['from_id']}|friend]: {message.get('ref', 'no ref')}",
                keyboard=json.dumps({"inline": True, "buttons": [[button]]}),
            )
        else:
            press = {name: event[name] for name in ("event_id", "user_id", "peer_id")}
            snackbar = json.dumps({"type": "show_snackbar", "text": "Waved"})
            await self.vk("messages.sendMessageEventAnswer", **press, event_data=snackbar)
