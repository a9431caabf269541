"""The routes under /parents/. The board's guards stand before them, so only the game's own page can post."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aiohttp import web
from aiohttp.typedefs import Handler

from voicegame.problem import Problem
from voicegame.storage import backup
from voicegame.views.board.pictures import DRAWINGS
from voicegame.views.board.site import page_routes
from voicegame.views.parents.controls import described_controls, with_control_set
from voicegame.views.parents.desk import Desk
from voicegame.views.parents.forms import OUT_OF_DATE, Form, Mistake
from voicegame.views.parents.games import described_games
from voicegame.views.parents.pictures import Pictures
from voicegame.views.parents.players import PLAYER_CHOICES, Players, described_players, described_seats
from voicegame.views.parents.sound import SoundCheck
from voicegame.views.parents.theme_form import MOST_FORM_BYTES
from voicegame.views.parents.themes import Themes

if TYPE_CHECKING:
    from voicegame.sound.check.panel import SoundPanel

PAGE = Path(__file__).with_name("page")
MOST_BYTES = 4096  # of any form without photos


def make_parents_site(desk: Desk, panel: "SoundPanel | None") -> web.Application:
    """There is no `panel` in a game without sound."""
    pictures = Pictures()
    players, themes = Players(desk), Themes(desk, pictures)
    one_at_a_time = asyncio.Lock()

    def overview() -> dict[str, Any]:
        household = desk.look()
        game = household.match.table.game if household.match else None
        return {
            "warning": household.unsaved and f"{household.unsaved} What you change here may be lost too.",
            "players": described_players(household.settings.roster),
            "seats": described_seats(household),
            "player_choices": PLAYER_CHOICES,
            "themes": themes.described(household),
            "drawings": {name: f"{sheet}.svg#{name}" for name, sheet in DRAWINGS.items()},
            "controls": described_controls(household.settings, game.rules if game else None, household.next_rules),
            "has_sound": panel is not None,
            "games": described_games(household, pictures),
            "more_games": household.more_games,
            "most_backup_megabytes": backup.MOST_MEGABYTES,
        }

    def posted(act: Callable[[Form], None], most_bytes: int = MOST_BYTES) -> Handler:
        async def handle(request: web.Request) -> web.Response:
            form = await _form_of(request, most_bytes)
            async with one_at_a_time:
                await asyncio.to_thread(act, form)
            return web.json_response(await asyncio.to_thread(overview))

        return handle

    async def save_backup(_: web.Request) -> web.Response:
        return web.Response(body=await asyncio.to_thread(desk.backup), content_type="application/zip")

    async def restore_backup(request: web.Request) -> web.Response:
        if (request.content_length or 0) >= backup.MOST_BYTES:
            raise Problem(backup.TOO_LARGE)
        content = await request.clone(client_max_size=backup.MOST_BYTES).read()
        async with one_at_a_time:
            await asyncio.to_thread(desk.restore, content)
        return web.json_response(await asyncio.to_thread(overview))

    site = web.Application(middlewares=[_telling_problems])
    site.add_routes(page_routes(PAGE))
    get, post = site.router.add_get, site.router.add_post
    get("/overview", _asked(overview))
    get("/picture/{name}", pictures.serve)
    post("/settings", posted(lambda form: desk.change_settings(lambda settings: with_control_set(settings, form))))
    post("/players/add", posted(players.add))
    post("/players/change", posted(players.change))
    post("/players/delete", posted(players.delete))
    post("/players/forget-voice", posted(lambda form: desk.forget_voice(form.text("name"))))
    post("/players/practise", posted(lambda form: desk.practise(form.text("name"))))
    post("/players/seat", posted(players.seat))
    post("/players/say", posted(players.say))
    post("/themes/use", posted(themes.use))
    post("/themes/save", posted(themes.save, MOST_FORM_BYTES))
    post("/themes/delete", posted(themes.delete))
    post("/games/open", posted(lambda form: desk.go_back_to(form.text("id"))))
    post("/games/delete", posted(lambda form: desk.delete_game(form.text("id"))))
    post("/games/more", posted(lambda _: desk.list_more_games()))
    post("/backup/save", save_backup)
    post("/backup/restore", restore_backup)
    if panel:
        sound = SoundCheck(desk, panel)
        get("/sound/devices", _asked(sound.devices))
        get("/sound/meter", _asked(sound.meter))
        post("/sound/choose", posted(sound.choose))
        post("/sound/sample", posted(sound.play_sample))
    return site


def _asked(answer: Callable[[], dict[str, Any]]) -> Handler:
    async def handle(_: web.Request) -> web.Response:
        return web.json_response(await asyncio.to_thread(answer))

    return handle


async def _form_of(request: web.Request, most_bytes: int) -> Form:
    try:
        return Form(json.loads(await request.clone(client_max_size=most_bytes).read()))
    except web.HTTPRequestEntityTooLarge:
        raise Problem("That is too much to send. Shorten what you typed, or choose the photos again.") from None
    except (ValueError, RecursionError):
        raise Problem(OUT_OF_DATE) from None


@web.middleware
async def _telling_problems(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Problem as problem:
        message, field = str(problem), problem.field if isinstance(problem, Mistake) else None
    except OSError as error:
        message, field = f"That can't be saved ({error.strerror or error}). Free some space, and try again.", None
    return web.json_response({"problem": message[:1].upper() + message[1:], "field": field}, status=400)
