"""A table with house rules, begun in a chat."""

from engine.games import GAMES


async def start_with(guest, command, switches, **numbers):
    """Each switch is turned from where the standard rules have it. Returns the table's id."""
    await guest.say(command)
    table = guest.evening.stored_table()
    declared = {option.name: option for option in GAMES[table.game_name].declared}
    turned = {name: int(not declared[name].is_on(table.options)) for name in switches}
    for name, value in (turned | numbers).items():
        await guest.forge(f"option {table.id} {name} {value}")
    await guest.forge(f"start {table.id}")
    return table.id
