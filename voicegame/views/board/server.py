"""The board as the session sees it: calls from any thread, none of which waits for a page."""

import asyncio
import os
import socket
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Literal

from aiohttp import web

from voicegame.narration.cues import Step
from voicegame.problem import Problem
from voicegame.themes.theme import Theme
from voicegame.views.board.hub import Hub, Requests
from voicegame.views.board.scenes.scene import Move, Scene
from voicegame.views.board.site import LOOPBACK, QUIET_LOG, make_site

PORTS = range(20000, 30000)  # below those that systems hand out by themselves


def usual_port(home: Path) -> int:
    """The same at every start with this home, so that a page left open finds the game again."""
    return PORTS[zlib.crc32(os.fsencode(home.absolute())) % len(PORTS)]


class Board:
    def __init__(self, theme: Theme, requests: Requests, port: int = 0) -> None:
        """If the port is taken, any free one is used."""
        self._hub, self._port = Hub(theme, requests), port
        # Windows' own kind of loop prints a traceback whenever a browser resets a connection.
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread: threading.Thread | None = None

    def start(self, parents: web.Application | None = None) -> str:
        """Returns the address. `parents` is served under /parents/, behind the same guards."""
        try:
            listener = _listen(self._port)
        except OSError as error:
            raise Problem(
                f"The picture board can't start ({error.strerror}). "
                "Let the game through your firewall, or play with --no-board."
            ) from error
        port = listener.getsockname()[1]
        site = make_site(self._hub, port, parents)
        self._thread = threading.Thread(target=self._run, args=(site, listener), name="board", daemon=True)
        self._thread.start()
        return f"http://{LOOPBACK}:{port}/"

    def close(self) -> None:
        if self._thread is None:
            self._loop.close()
        else:
            self._soon(self._closing.set)
            self._thread.join(timeout=1)

    def retheme(self, theme: Theme) -> None:
        self._soon(self._hub.retheme, theme)

    def show(self, scene: Scene, move: Move | None = None) -> None:
        self._soon(self._hub.show, scene, move)

    def trouble(self, too_noisy: bool, unsaved: str) -> None:
        self._soon(self._hub.trouble, too_noisy, unsaved)

    @property
    def watched(self) -> bool:
        return self._hub.has_pages

    @property
    def seconds_unseen(self) -> float:
        """The parents' page counts too, since it takes the board's place."""
        return 0.0 if self.watched else time.monotonic() - self._hub.seen_at

    def step(self, step: Step) -> None:
        self._soon(self._hub.tell, {"type": "step", **asdict(step)})

    def caption(self, text: str) -> None:
        self._soon(self._hub.caption, text)

    def heard(self, text: str, command: str | None) -> None:
        self._soon(self._hub.heard, text, command)

    def waiting(self) -> None:
        self._soon(self._hub.waiting)

    def status(self, listening: Literal["on", "hearing", "off"], narrator_speaks: bool) -> None:
        self._soon(self._hub.status, listening, narrator_speaks)

    def _soon(self, call: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # the board is closed
            self._loop.call_soon_threadsafe(call, *arguments)

    def _run(self, site: web.Application, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(site, listener))

    async def _serve(self, site: web.Application, listener: socket.socket) -> None:
        runner = web.AppRunner(site, access_log=None, logger=QUIET_LOG, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        await self._closing.wait()
        await self._hub.close()
        await runner.cleanup()


def _listen(port: int) -> socket.socket:
    with suppress(OSError):
        return socket.create_server((LOOPBACK, port))
    return socket.create_server((LOOPBACK, 0))
