"""The routes, and who may use them."""

import logging
import time
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from voicegame.views.board.hub import MAX_MESSAGE_BYTES, Hub
from voicegame.views.board.pictures import IMAGE_TYPES, image_files

LOOPBACK = "127.0.0.1"
PAGE = Path(__file__).with_name("page")
# Not `mimetypes`: Windows' registry often calls a script plain text, which browsers refuse to run.
PAGE_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}

# A malformed request must not put a traceback among the narration.
QUIET_LOG = logging.getLogger(__name__)
QUIET_LOG.addHandler(logging.NullHandler())


def make_site(hub: Hub, port: int, parents: web.Application | None) -> web.Application:
    hosts = (f"{LOOPBACK}:{port}", f"localhost:{port}")
    policy = (
        f"default-src 'self'; connect-src 'self' {' '.join(f'ws://{host}' for host in hosts)}; img-src 'self' blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    )

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        # Host stops a site that points its own name at this machine; Origin stops one that calls it by ours.
        only_looks = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
        own_page = origin == f"http://{host}" or (origin is None and only_looks)
        if host not in hosts or not own_page:
            raise web.HTTPForbidden(text="Only the game's own page may do this. Open the address that it printed.")
        hub.seen_at = time.monotonic()
        return await handler(request)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(
            {
                "Content-Security-Policy": policy,
                "X-Frame-Options": "DENY",
                "X-Content-Type-Options": "nosniff",
                "Cross-Origin-Resource-Policy": "same-origin",
                "Cross-Origin-Opener-Policy": "same-origin",
                "Referrer-Policy": "same-origin",
                "Cache-Control": "no-cache",
            }
        )

    async def picture(request: web.Request) -> web.StreamResponse:
        if (path := image_files(hub.theme).get(request.path)) is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": IMAGE_TYPES[path.suffix.lower()]})

    site = web.Application(middlewares=[guard], client_max_size=MAX_MESSAGE_BYTES)
    site.on_response_prepare.append(add_headers)
    site.router.add_get("/socket", hub.join)
    site.add_routes(page_routes(PAGE))
    site.router.add_get("/picture/{name}", picture)
    if parents is not None:
        site.add_subapp("/parents/", parents)
    return site


def page_routes(folder: Path) -> list[web.RouteDef]:
    """A route for each file of a page, and "/" for its index.html."""
    files = {f"/{path.relative_to(folder).as_posix()}": path for path in folder.rglob("*") if path.suffix in PAGE_TYPES}
    files["/"] = folder / "index.html"
    return [web.get(route, _file(path, PAGE_TYPES[path.suffix])) for route, path in files.items()]


def _file(path: Path, content_type: str) -> Handler:
    async def serve(_: web.Request) -> web.StreamResponse:
        return web.FileResponse(path, headers={"Content-Type": content_type})

    return serve
