"""Who may reach the game through the board's server, and that no page can hold it up."""

import asyncio
import socket
import struct
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import aiohttp
import pytest

from rigs.chromium import PATIENCE
from tests.views.board.stage import HUSH
from voicegame.commands.command import Command, Pick, Verb
from voicegame.views.board import hub
from voicegame.views.board.server import usual_port

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}


def get(stage, path, **headers):
    connection = HTTPConnection(urlsplit(stage.url).netloc, timeout=PATIENCE)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def as_pages(stage, act, count=1):
    async def run():
        async with aiohttp.ClientSession(headers={"Origin": stage.url[:-1]}) as session:
            pages = [await session.ws_connect(stage.url + "socket", max_msg_size=0) for _ in range(count)]
            hellos = [await page.receive_json() for page in pages]
            scene = next(message for message in hellos[0]["latest"] if message["type"] == "scene")
            return await asyncio.wait_for(act(*pages, scene["version"]), PATIENCE)

    return asyncio.run(run())


def test_it_listens_on_loopback_and_on_a_free_port(new_stage, monkeypatch):
    bound, bind = [], socket.socket.bind
    monkeypatch.setattr(socket.socket, "bind", lambda self, address: bound.append(address) or bind(self, address))
    first, second = new_stage(), new_stage()
    assert set(bound) == {("127.0.0.1", 0)}
    assert first.url != second.url


def test_its_own_page_gets_a_socket(stage):
    assert get(stage, "/socket", Origin=stage.url[:-1], **UPGRADE).status == 101


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", "http://127.0.0.1", None])
def test_another_site_s_page_gets_none(stage, origin):
    assert get(stage, "/socket", **({"Origin": origin} if origin else {}), **UPGRADE).status == 403


@pytest.mark.parametrize("path", ["/", "/socket"])
def test_a_site_that_points_its_own_name_here_is_refused(stage, path):
    host = f"other.test:{urlsplit(stage.url).port}"
    assert get(stage, path, Host=host, Origin=f"http://{host}", **UPGRADE).status == 403


def test_the_page_may_not_be_framed_or_load_from_elsewhere(stage):
    policy = get(stage, "/").headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in policy
    assert "default-src 'self';" in policy


@pytest.mark.parametrize("path", ["/../server.py", "/js/%2e%2e/%2e%2e/server.py", "/picture/0", "/picture/..%2fhub.py"])
def test_only_the_page_s_files_are_served(stage, path):
    assert get(stage, path).status == 404


def test_junk_is_ignored_without_a_word(stage, capfd):
    async def act(page, seen):
        for junk in ("", "{", "[" * 4000, "null", '{"command": 7}', '{"command": "roll"}', '{"say": 999}'):
            await page.send_str(junk)
        await page.send_bytes(b"roll")
        for line in ("hint\nquit", "x" * (hub.MAX_LINE + 1), "hint"):
            await page.send_json({"command": line, "seen": seen})

    as_pages(stage, act)
    assert stage.asked() == "hint"
    assert capfd.readouterr() == ("", "")


def test_the_same_move_from_two_tabs_is_one_move(stage):
    async def act(first, second, seen):
        await first.send_json({"command": "2", "seen": seen})
        await asyncio.to_thread(stage.answer)
        await second.send_json({"command": "2", "seen": seen})
        await second.send_json({"hush": True})
        while (await second.receive_json())["type"] != "dropped":
            pass

    as_pages(stage, act, count=2)
    assert stage.asked() is HUSH


def test_a_stalled_page_is_cut_off_and_holds_nobody_up(stage):
    stalled = HTTPConnection(urlsplit(stage.url).netloc, timeout=PATIENCE)
    stalled.request("GET", "/socket", headers={"Origin": stage.url[:-1], **UPGRADE})
    stalled.sock.recv(1)
    caption, count = "la" * 10_000, 3 * hub.MAX_BACKLOG

    async def act(lively, _):
        for _ in range(count):
            stage.board.caption(caption)
            assert (await lively.receive_json())["text"] == caption

    as_pages(stage, act)
    received = 0
    with stalled.sock, pytest.raises((ConnectionError, EOFError)):
        while block := stalled.sock.recv(1 << 20):
            received += len(block)
        raise EOFError
    assert received < len(caption) * count


def test_too_many_pages_are_refused(stage):
    async def act(*_):
        return (await asyncio.to_thread(get, stage, "/socket", Origin=stage.url[:-1], **UPGRADE)).status

    assert as_pages(stage, act, count=hub.MAX_PAGES) == 503


def test_a_closed_board_takes_calls_and_a_second_close_quietly(stage, capfd):
    stage.board.close()
    stage.say("2")
    stage.board.close()
    assert capfd.readouterr() == ("", "")


def test_a_home_keeps_its_port_and_a_taken_port_is_no_trouble(new_stage, tmp_path):
    assert len({usual_port(tmp_path / name) for name in "abc"}) > 1
    ask = "import sys, pathlib, voicegame.views.board.server as s; print(s.usual_port(pathlib.Path(sys.argv[1])))"
    assert int(subprocess.check_output([sys.executable, "-c", ask, tmp_path])) == usual_port(tmp_path)
    first = new_stage()
    assert get(new_stage(port=urlsplit(first.url).port), "/").status == 200


def test_a_tap_is_a_command_and_an_unknown_one_is_dropped(stage):
    async def act(page, seen):
        for name in ("score:9", "score:1"):
            await page.send_json({"tap": name, "seen": seen})
        return (await page.receive_json())["type"]

    assert as_pages(stage, act) == "dropped"
    assert stage.asked() == Command(Verb.SCORE, (Pick(1),))


def test_a_script_s_line_may_have_joiners_in_it(stage):
    line = "score \U0001f469\u200d\U0001f680"
    as_pages(stage, lambda page, seen: page.send_json({"command": line, "seen": seen}))
    assert stage.asked() == line


def test_a_browser_that_resets_its_connection_leaves_no_traceback(stage, capfd, caplog):
    for path, headers in (("/", {}), ("/socket", {"Origin": stage.url[:-1], **UPGRADE})) * 5:
        connection = HTTPConnection(urlsplit(stage.url).netloc, timeout=PATIENCE)
        connection.request("GET", path, headers=headers)
        connection.sock.recv(1)
        connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        connection.close()
    assert get(stage, "/").status == 200
    stage.board.close()
    assert capfd.readouterr() == ("", "")
    assert [record for record in caplog.records if record.name == "asyncio"] == []
