"""The VK stand-in, as the real vkbottle sees it."""

import json

import pytest
from vkbottle import (
    API,
    AiohttpClient,
    Callback,
    DocMessagesUploader,
    Keyboard,
    PhotoMessageUploader,
    VKAPIError,
)
from vkbottle.polling import BotPolling
from vkbottle_types.events.bot_events import MessageEvent, MessageNew

from bots.playground.vk import ERRORS, VkStandIn


@pytest.fixture
async def vk(clock):
    vk = VkStandIn(clock.now, flood_control=False)
    await vk.start()
    yield vk
    await vk.stop()


@pytest.fixture
async def api(vk):
    api = API(vk.token, http_client=AiohttpClient())
    api.API_URL = f"{vk.url}/method/"
    yield api
    await api.http_client.close()


@pytest.fixture
def vera(vk):
    vera = vk.person("Vera Orlova")
    vk.press_start(vera)
    return vera


@pytest.fixture
async def read(api, vera):
    """Returns the events since the last call, or the long poll's failure."""
    polling = BotPolling(api)
    server = await polling.get_server()
    polling.wait = 0

    async def read():
        answer = await polling.get_event(server)
        if "failed" in answer:
            server.update(await polling.handle_failed_event(server, answer))
            return answer["failed"]
        server["ts"] = answer["ts"]
        return answer["updates"]

    return read


def keys(*rows, label="Go", payload='{"a":1}', kind="callback"):
    button = {"action": {"type": kind, "label": label, "payload": payload}}
    return json.dumps({"inline": True, "buttons": [[button] * count for count in rows]})


async def send(api, peer, message="Hi", random_id=0, **extra):
    request = {"peer_ids": [peer], "message": message, "random_id": random_id, **extra}
    return (await api.request("messages.send", request))["response"][0]


async def code(request):
    with pytest.raises(VKAPIError) as caught:
        await request
    return caught.value.code


async def test_a_message_is_sent_pressed_answered_and_edited(vk, api, vera, read):
    keyboard = Keyboard(inline=True).add(Callback("Go", {"a": 1})).get_json()
    [sent] = await api.messages.send(
        peer_ids=[vera.id], message="Hi", keyboard=keyboard, random_id=1
    )
    message = vk.private(vera).messages[-1]
    press = vk.press(vera, message, message.buttons[0][0])
    event = MessageEvent(**(await read())[0]).object
    assert (event.payload, event.conversation_message_id) == ({"a": 1}, message.id)
    assert (vk.unread(), await read(), vk.unread()) == (1, [], 0)

    def answer(text):
        data = json.dumps({"type": "show_snackbar", "text": text})
        return api.messages.send_message_event_answer(
            event_id=event.event_id, peer_id=vera.id, user_id=vera.id, event_data=data
        )

    assert await code(answer("x" * 91)) == 100
    await answer("Done")
    assert (press.answered, press.text) == (True, "Done")
    assert await code(answer("Twice")) == 100
    await api.messages.edit(peer_id=vera.id, cmid=sent.conversation_message_id, message="Bye")
    assert (message.text, message.buttons) == ("Bye", [])
    await api.messages.delete(peer_id=vera.id, cmids=[message.id], delete_for_all=True)
    assert message.deleted


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ({"keyboard": keys(5, 5, 1)}, 911),
        ({"keyboard": keys(6)}, 911),
        ({"keyboard": keys(*[1] * 7)}, 911),
        ({"keyboard": keys(1, label="x" * 41)}, 911),
        ({"keyboard": keys(1, payload=json.dumps("x" * 254))}, 911),
        ({"keyboard": keys(1, payload="not json")}, 911),
        ({"message": "x" * 4097}, 914),
        ({"message": ""}, 100),
        ({"random_id": 2**31}, 100),
        ({"attachment": "photo1_1"}, 100),
        ({"format_data": {"version": 1}}, 100),
    ],
)
async def test_a_bad_message_is_refused(vk, api, vera, extra, expected):
    assert await code(send(api, vera.id, **extra)) == expected
    assert (vk.private(vera).history, len(vk.refusals)) == ([], 1)


async def test_a_closed_dialog_is_an_error_or_an_items_error(vk, api):
    gleb = vk.person("Gleb")
    assert await code(api.messages.send(peer_id=gleb.id, message="Hi", random_id=0)) == 901
    assert (await send(api, gleb.id))["error"]["code"] == 901
    assert [refusal.kind for refusal in vk.refusals] == ["never_opened"] * 2
    assert [call.ok for call in vk.calls] == [False, False]


async def test_random_id_is_remembered_for_an_hour(vk, api, vera, clock):
    assert await send(api, vera.id, random_id=7) == await send(api, vera.id, random_id=7)
    clock.skip(3601)
    await send(api, vera.id, random_id=7)
    assert len(vk.private(vera).history) == 2


async def test_an_old_message_cannot_be_edited(api, vera, clock):
    cmid = (await send(api, vera.id))["conversation_message_id"]
    clock.skip(25 * 3600)
    assert await code(api.messages.edit(peer_id=vera.id, cmid=cmid, message="New")) == 909


async def test_in_a_chat_the_bot_hears_only_what_is_meant_for_it(vk, api, vera, read):
    chat = vk.group("Friends", [vera])
    assert await api.messages.send(peer_id=chat.id, message="Hi", random_id=0) == 0
    vk.say(vera, "reply", chat, reply_to=chat.messages[0])
    for text in ("chatter", "/a", "@cardclub b"):
        vk.say(vera, text, chat)
    added, *heard = [MessageNew(**event).object.message for event in await read()]
    assert added.action.member_id == -vk.group_id
    assert [one.text for one in heard] == ["reply", "/a", f"[club{vk.group_id}|@cardclub] b"]
    vk.remove_bot(chat)
    assert (await send(api, chat.id))["error"]["code"] == 7


async def test_mentions_call_people_unless_disabled(vk, api, vera):
    gleb = vk.person("Gleb")
    chat = vk.group("Friends", [vera, gleb])
    await send(api, chat.id, f"[id{gleb.id}|Gleb]")
    await send(api, chat.id, "@all")
    await send(api, chat.id, f"*id{vera.id}", disable_mentions=True)
    assert [message.calls for message in chat.messages] == [(gleb,), (vera, gleb), ()]
    assert chat.messages[-1].mentions == (vera,)


async def test_a_ref_comes_with_the_next_message_only(vk, vera, read):
    vk.follow(vera, "https://vk.me/cardclub?ref=abc")
    vk.say(vera, "one")
    vk.say(vera, "two")
    assert [MessageNew(**event).object.message.ref for event in await read()] == ["abc", None]


async def test_text_buttons_and_old_apps_send_a_message(vk, api, vera, read):
    gleb = vk.person("Gleb", callback_buttons=False)
    vk.unblock(gleb)
    for person, kind in ((vera, "text"), (gleb, "callback")):
        await send(api, person.id, keyboard=keys(1, kind=kind))
        message = vk.private(person).messages[-1]
        vk.press(person, message, message.buttons[0][0])
    allowed, new, old = await read()
    assert allowed["type"] == "message_allow"
    assert new["object"]["message"]["payload"] == '{"a":1}'
    wrapped = {"command": "not_supported_button", "payload": '{"a":1}'}
    assert json.loads(old["object"]["message"]["payload"]) == wrapped
    assert "callback" not in old["object"]["client_info"]["button_actions"]


@pytest.mark.parametrize(("failed", "kept"), [(1, 0), (2, 1), (3, 0)])
async def test_the_long_poll_expires(vk, vera, read, failed, kept):
    vk.say(vera, "before")
    vk.expire(failed)
    assert await read() == failed
    vk.say(vera, "after")
    vk.repeat_last_update()
    events = await read()
    assert (len(events), events[-1]) == (2 + kept, events[-2])


async def test_uploads(vk, api, vera, png):
    photo = await PhotoMessageUploader(api).upload(png, peer_id=vera.id)
    document = await DocMessagesUploader(api).upload(b"{}", peer_id=vera.id, title="game.json")
    await send(api, vera.id, attachment=f"{photo},{document}")
    message = vk.private(vera).messages[-1]
    assert (message.picture, message.file) == (png, ("game.json", b"{}"))


async def test_rights_and_settings(vk, api, vera):
    assert (await api.users.get(user_ids=[vera.id]))[0].last_name == "Orlova"
    await api.groups.set_long_poll_settings(group_id=vk.group_id, message_new=False)
    settings = await api.groups.get_long_poll_settings(group_id=vk.group_id)
    assert (settings.events.message_new, settings.events.message_deny) == (False, True)
    await api.groups.set_settings(group_id=vk.group_id, bots_capabilities=False)
    assert await code(send(api, vera.id, keyboard=keys(1))) == 912
    vk.rights = {"messages"}
    rights = await api.groups.get_token_permissions()
    assert [right.name for right in rights.permissions] == ["messages"]
    assert await code(api.groups.get_long_poll_server(group_id=vk.group_id)) == 15
    vk.token = "another"
    assert await code(api.groups.get_by_id()) == 5


async def test_flooding_a_chat_and_then_the_api(vk, api, vera, flood_clock):
    vk.flood_control = True
    with pytest.raises(VKAPIError[6]):
        for _ in range(500):
            await send(api, vera.id)
    assert [refusal.kind for refusal in vk.refusals] == ["flood"] * 15 + ["too_fast"]


async def test_every_catalogued_error_can_be_injected(vk, api, vera):
    for error in ERRORS.values():
        vk.fail("messages.send", error.code)
        assert (
            await code(api.messages.send(peer_id=vera.id, message="x", random_id=0)) == error.code
        )
    vk.fail("messages.send", 902, chat=vk.private(vera))
    assert (await send(api, vera.id))["error"]["code"] == 902
    assert vk.refusals == []
