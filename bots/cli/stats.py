"""`cardclub stats`."""

import time

import typer

from bots.cli.common import ConfigFile, explained


def stats(config: ConfigFile = None) -> None:
    """Show how the club is doing. The status is 1 when it is unwell, for monitors."""
    from bots.cli import checks
    from bots.config import load_config
    from bots.messengers import registry
    from storage import health, outages
    from storage.schema import check_current, looking_at

    with explained():
        settings, now = load_config(config), time.time()
        with looking_at(settings.club.path) as db:
            check_current(db, settings.club.path)
            counts, (last_ran, _) = health.counts(db), outages.read_clock(db)
            states = {name: health.of_messenger(db, name, now) for name in registry.names(settings)}

    typer.echo(f"tables: {counts.open_tables} open, {counts.finished_games} finished games kept")
    typer.echo(f"people: {counts.people}, {counts.profiles} with a profile; {counts.groups} groups")
    ills = [checks.set_aside(counts.set_aside)] if counts.set_aside else []
    for name, state in states.items():
        heard = "never" if state.heartbeat is None else f"{max(0, now - state.heartbeat):.0f} s ago"
        allowed = registry.monthly_allowances(settings).get(name)
        calls = f"{state.calls} of {allowed}" if allowed else state.calls
        typer.echo(f"{name}: heartbeat {heard}, backlog {state.backlog}, calls this month {calls}")
        if ill := checks.problem_with(state, now):
            ills.append(f"{name}: {ill}")
    if not states and settings.web.public_url:
        if ill := checks.problem_with(health.MessengerHealth(last_ran), now):
            ills.append(ill)
    elif not states:
        ills.append("no token is set: name the club's own configuration with --config")
    typer.echo("\n".join(f"unwell: {ill}" for ill in ills) or "well")
    raise typer.Exit(1 if ills else 0)
