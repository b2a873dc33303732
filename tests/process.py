"""The real `cardclub` command as a child process, pointed at the stand-ins."""

import asyncio
import json
import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.evening import settings_for

CARDCLUB = (str(Path(sys.executable).with_name("cardclub")),)
PATIENCE = 120  # seconds; importing the messengers' libraries is slow on a busy machine

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "bots.app.process",
        "bots.cli",
        "bots.messengers.telegram.client",
        "bots.messengers.vk.client",
        __name__,
    ]
)


def write_config(folder, stand_ins, limited=False, **sections):
    """`folder/config.toml` for a club in `folder/club.db`. Each keyword is a section's keys."""
    club = {"database": str(folder / "club.db"), "language": "en", "level": "novice"}
    values = {"club": club | {"pictures": False}}
    values |= {stand_in.name: settings_for(stand_in, limited) for stand_in in stand_ins}
    for name, keys in sections.items():
        values[name] = values.get(name, {}) | keys
    lines = []
    for name, keys in values.items():
        lines += [f"[{name}]", *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    file = folder / "config.toml"
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return file


class Process:
    """One run of a command in a folder. As a context it starts, and never outlives the block."""

    def __init__(self, folder, *arguments, command=CARDCLUB, env=None):
        self.log = ""  # its output and its errors, as they came
        self._folder, self._command = folder, (*command, *(arguments or ["run"]))
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("CARDCLUB_")}
        self._env |= env or {}

    async def __aenter__(self):
        self._child = await asyncio.create_subprocess_exec(
            *self._command,
            cwd=self._folder,
            env=self._env,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.pid = self._child.pid
        self._reading = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def logged(self, text):
        async with asyncio.timeout(PATIENCE):
            while text not in self.log:
                assert not self._reading.done(), f"it ended without {text!r}:\n{self.log}"
                await asyncio.sleep(0.01)

    async def ready(self):
        await self.logged("is ready")

    async def ended(self, within=PATIENCE):
        """Its exit status, once the log is whole."""
        async with asyncio.timeout(within):
            await asyncio.shield(self._reading)
            return await self._child.wait()

    async def stop(self, number=signal.SIGTERM):
        """Its exit status. The club promises to end within five seconds."""
        self._child.send_signal(number)
        return await self.ended(within=5)

    async def kill(self):
        with suppress(ProcessLookupError):
            self._child.kill()
        return await self.ended()

    async def _read(self):
        async for line in self._child.stdout:
            self.log += line.decode()


class Forked(Process):
    """The same command, forked from a parent that has done the slow imports once."""

    async def __aenter__(self):
        output, its_end = _FORKS.Pipe(duplex=False)
        child = _FORKS.Process(target=_main, args=(self._folder, self._command, self._env, its_end))
        await asyncio.to_thread(child.start)
        its_end.close()
        stream = asyncio.StreamReader()
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(stream), output
        )
        self._child, self.pid = _Fork(child, stream), child.pid
        self._reading = asyncio.create_task(self._read())
        return self


class _Fork:
    """As much of asyncio's process as `Process` uses."""

    def __init__(self, child, stdout):
        self._child, self.stdout = child, stdout

    def send_signal(self, number):
        if self._child.is_alive():
            os.kill(self._child.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    async def wait(self):
        while self._child.is_alive():
            await asyncio.sleep(0.005)
        return self._child.exitcode


def _main(folder, command, env, output):
    from bots.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    output.close()
    sys.argv = list(command)
    main()
