"""Each call to VK beside VK's own schema, as vkbottle's typed methods carry it."""

from inspect import Parameter, signature
from typing import get_args, get_origin

from pydantic import TypeAdapter
from pydantic.alias_generators import to_snake
from vkbottle_types.codegen import methods

from bots.messengers.vk import checks
from bots.playground.vk.methods import OTHER_HOSTS


def check_call(method, given):
    category, name = method.split(".")
    typed = getattr(
        getattr(getattr(methods, category), f"{category.title()}Category"), to_snake(name)
    )
    known = {
        name: parameter
        for name, parameter in signature(typed, eval_str=True).parameters.items()
        if name not in ("self", "kwargs")
    }
    required = {name for name, parameter in known.items() if parameter.default is Parameter.empty}
    if method in ("messages.send", "messages.edit"):
        given.pop(
            "format_data", None
        )  # bold text: newer than the schema, and vkbottle sends it too
    assert required <= set(given) <= set(known), method
    for name, text in given.items():
        kind = known[name].annotation
        is_list = list in map(get_origin, (kind, *get_args(kind)))
        TypeAdapter(kind).validate_python(text.split(",") if is_list else text)


async def test_every_call_has_only_the_parameters_of_its_schema(new_evening, monkeypatch):
    evening, calls = await new_evening(club={"pictures": True}), []
    serve = evening.vk._call

    def note(path, method, params):
        if method not in OTHER_HOSTS:
            own = {k: v for k, v in params.values.items() if k not in ("access_token", "v")}
            calls.append((method, own))
        return serve(path, method, params)

    monkeypatch.setattr(evening.vk, "_call", note)
    await evening.restart()
    guests = evening.guests("vk", "vk")
    await evening.seat_in_group(guests, length="One deal")
    await evening.play(guests)
    for command, label in (("/history", "Record"), ("/settings", "Pictures")):
        await guests[0].say(command)
        await guests[0].press(label)
    await guests[0].say("/vandtia")
    await guests[0].press("Start")
    await guests[0].say("/help")
    await guests[0].say("ready")
    evening.vk.long_poll.api_version = "5.131"
    async for _ in checks.check(
        evening.club.chat.connections["vk"].messenger, fix=True, has_page=False
    ):
        pass

    assert {method for method, _ in calls} == set(evening.vk._methods)
    for method, given in calls:
        check_call(method, given)
