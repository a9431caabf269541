"""What the open pages are told, and what they may ask for. All of it runs on the server's thread."""

import asyncio
import json
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from aiohttp import WSMsgType, web

from voicegame.commands.command import Command, Verb
from voicegame.themes.theme import Theme
from voicegame.views.board.pictures import describe_heroes
from voicegame.views.board.repeats import Repeats
from voicegame.views.board.scenes.scene import Move, Scene
from voicegame.views.board.taps import REPEATABLE, Taps

MAX_PAGES = 32
MAX_LINE = 500
MAX_MESSAGE_BYTES = 4096
MAX_BACKLOG = 1000  # messages; a page further behind is cut off, and starts afresh when it wakes
SPEECHES_KEPT = 50
PIECES_A_SPEECH = 60
MOVE_WORDS = {"roll", "reroll", "keep", "score", "hold", "free", "undo", "yes", "no", "1", "2", "3", "4"}
DROPPED = json.dumps({"type": "dropped"})

Message = dict[str, Any]


@dataclass(frozen=True)
class Requests:
    """How a page's wishes reach the game. Each is called on the server's thread, and must return at once."""

    tap: Callable[[Command], None]
    type: Callable[[str], None]  # a line of text, from a script on the socket
    hush: Callable[[], None]
    say_again: Callable[[tuple[str, ...]], None]  # earlier captions, which are not captioned anew
    all_taken: Callable[[], bool]  # false for long means that the game is stuck
    touch: Callable[[], None] = lambda: None  # any key or tap, while the game is not listening


class Page:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self.transport = socket, transport
        self.backlog: asyncio.Queue[str] = asyncio.Queue(MAX_BACKLOG)

    def tell(self, text: str) -> None:
        try:
            self.backlog.put_nowait(text)
        except asyncio.QueueFull:
            self.transport.abort()

    async def write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.backlog.get())


class Hub:
    def __init__(self, theme: Theme, requests: Requests) -> None:
        self._requests = requests
        self._pages: set[Page] = set()
        self._taps, self._repeats = Taps(), Repeats()
        self._latest: dict[str, Message] = {}  # by type: all that a new page needs
        self._speeches: dict[int, list[str]] = {}  # a speech is all that is said in answer to one thing
        self._speech = 0
        self.seen_at = time.monotonic()  # when a page last asked for something, or left
        self.retheme(theme)

    def retheme(self, theme: Theme) -> None:
        self.theme = theme
        self._keep({"type": "heroes", "heroes": describe_heroes(theme)})

    def show(self, scene: Scene, move: Move | None) -> None:
        """An unchanged scene is told too: it is how a page learns that its command has been answered."""
        drawn = self._taps.offer(scene, self.theme)
        if move or drawn != self._latest.get("scene", {}).get("scene"):
            self._repeats.scene_changed(time.monotonic())
        self._latest["scene"] = {"type": "scene", "scene": drawn, "version": self._repeats.version}
        self.tell({**self._latest["scene"], "move": move and asdict(move)})

    def trouble(self, too_noisy: bool, unsaved: str) -> None:
        self._keep({"type": "trouble", "noisy": too_noisy, "unsaved": unsaved})

    @property
    def has_pages(self) -> bool:
        """Any thread may ask this."""
        return bool(self._pages)

    def status(self, listening: str, narrator_speaks: bool) -> None:
        self._keep({"type": "status", "listening": listening, "narrator_speaks": narrator_speaks})

    def heard(self, text: str, command: str | None) -> None:
        self._speech += 1
        self._keep({"type": "heard", "text": text[:MAX_LINE], "command": command})

    def waiting(self) -> None:
        self._speech += 1
        self.tell({"type": "waiting"})

    def caption(self, text: str) -> None:
        if len(self._speeches.get(self._speech, ())) == PIECES_A_SPEECH:
            self._speech += 1
        self._speeches.setdefault(self._speech, []).append(text)
        if len(self._speeches) > SPEECHES_KEPT:
            del self._speeches[min(self._speeches)]
        self.tell({"type": "caption", "text": text, "speech": self._speech})

    def tell(self, message: Message) -> None:
        text = json.dumps(message)
        for page in self._pages:
            page.tell(text)

    async def join(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._pages) >= MAX_PAGES or request.transport is None:
            raise web.HTTPServiceUnavailable(text="Too many boards are open. Close one.")
        socket = web.WebSocketResponse(max_msg_size=MAX_MESSAGE_BYTES, compress=False, timeout=0.1)
        page = Page(socket, request.transport)
        await socket.prepare(request)
        speeches, latest = list(self._speeches.items()), list(self._latest.values())
        page.tell(json.dumps({"type": "hello", "speeches": speeches, "latest": latest}))
        self._pages.add(page)
        writer = asyncio.create_task(page.write())
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(page, message.data)
        finally:
            self.seen_at = time.monotonic()
            self._pages.discard(page)
            writer.cancel()
        return socket

    async def close(self) -> None:
        await asyncio.sleep(0.02)  # lets the goodbye out
        for page in self._pages:
            page.transport.abort()

    def _keep(self, message: Message) -> None:
        self._latest[message["type"]] = message
        self.tell(message)

    def _receive(self, page: Page, text: str) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message:
            case {"tap": str(name), "name": str(typed)} if _is_one_line(typed):
                command = self._taps.meaning(name)
                if command and command.verb in (Verb.JOIN, Verb.NAME) and typed.strip():
                    self._requests.tap(replace(command, names=(typed.strip(),)))
            case {"tap": str(name), "seen": int(seen)}:
                command = self._taps.meaning(name)
                if command and (command.verb in REPEATABLE or self._repeats.counts(name, seen, time.monotonic())):
                    self._requests.tap(command)
                else:
                    page.tell(DROPPED)
            case {"command": str(line), "seen": int(seen)} if _is_one_line(line):
                if line.partition(" ")[0] not in MOVE_WORDS or self._repeats.counts(line, seen, time.monotonic()):
                    self._requests.type(line)
                else:
                    page.tell(DROPPED)
            case {"hush": True}:
                self._requests.hush()
            case {"touch": True}:
                self._requests.touch()
            case {"say": int(speech)} if speech in self._speeches:
                self._requests.say_again(tuple(self._speeches[speech]))
            case {"ping": True} if self._requests.all_taken():
                page.tell(json.dumps({"type": "pong"}))


def _is_one_line(text: str) -> bool:
    """Emoji and Persian names have joiners, which don't count as printable."""
    return len(text) <= MAX_LINE and all(
        letter.isprintable() or unicodedata.category(letter) == "Cf" for letter in text
    )
