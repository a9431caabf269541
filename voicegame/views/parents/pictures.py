"""The pictures of every theme and game on the page. The board itself serves only those of the theme in use."""

from pathlib import Path

from aiohttp import web

from voicegame.themes.theme import Theme
from voicegame.views.board.pictures import IMAGE_TYPES, describe_heroes, image_files


class Pictures:
    def __init__(self) -> None:
        self._photos: dict[str, Path] = {}  # by route; nothing is served that the page has not been shown

    def described(self, theme: Theme) -> list[dict[str, str]]:
        self._photos |= image_files(theme)
        heroes = describe_heroes(theme)
        return [{**hero, "image": f"/parents{hero['image']}"} if "image" in hero else hero for hero in heroes]

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if (path := self._photos.get(request.path.removeprefix("/parents"))) is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": IMAGE_TYPES[path.suffix.lower()]})
