"""An HTTP server that only this machine can reach."""

from aiohttp import web

HOST = "127.0.0.1"


async def serve(app: web.Application, port: int) -> tuple[web.AppRunner, int]:
    """Start serving, and return the runner with the port it got. A busy port is an OSError."""
    # Cancelling handlers is what ends a long poll whose client has gone.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, port, backlog=1024).start()
    except OSError:
        await runner.cleanup()
        raise
    return runner, runner.addresses[0][1]
