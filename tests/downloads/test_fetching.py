import hashlib
import http.server
import io
import os
import random
import re
import subprocess
import sys
import threading
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from rigs.sound_server import wait_for
from voicegame.cli.main import main
from voicegame.downloads import fetching as downloading
from voicegame.downloads import models, sources
from voicegame.downloads.fetching import download
from voicegame.downloads.model_list import Model, ModelFile, listed_model
from voicegame.problem import Problem

WEIGHTS = random.Random(1).randbytes(300_000)


def zipped(name):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        members.writestr(name, WEIGHTS)
    return archive.getvalue()


ARCHIVE = zipped("tiny/am/final.mdl")
STRAY = zipped("tiny/../../outside")
BODIES = {"good": ARCHIVE, "stray": STRAY, "wrong": ARCHIVE[::-1], "big": ARCHIVE * 2, "portal": b"<p>Log in</p>"}


class Source(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        way = self.path[1:]
        self.server.asked.append(way)
        if way == "gone":
            return self.send_error(404)
        body = BODIES.get(way, ARCHIVE)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:200_000] if way in ("cut", "stalled") else body)
        return way == "stalled" and self.server.over.wait(120)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("VOICEGAME_MODEL", raising=False)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Source) as server:
        server.asked, server.over = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.over.set()
        server.shutdown()


@pytest.fixture
def listing(server, monkeypatch):
    """Lists a tiny model in place of each real one."""

    def with_sources(*ways, body=ARCHIVE):
        urls = [f"http://127.0.0.1:{server.server_port}/{way}" for way in ways]
        file = ModelFile("tiny.zip", len(body), hashlib.sha256(body).hexdigest(), urls, "tiny")
        model = Model("the tiny model", "tiny", "none", [file])
        monkeypatch.setattr(models, "listed_model", lambda _: model)
        return model

    return with_sources


def test_a_model_is_fetched_once_with_a_progress_bar(server, listing, capsys):
    listing("good")
    folder = models.vosk_folder(None)
    assert (folder / "am/final.mdl").read_bytes() == WEIGHTS
    assert "Fetching the tiny model 100%" in capsys.readouterr().err
    assert models.vosk_folder(None) == folder
    assert server.asked == ["good"]
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize(
    ("way", "cause"),
    [("gone", "error 404"), ("cut", "broke off"), ("wrong", "checksum"), ("portal", "checksum"), ("big", "too big")],
)
def test_a_bad_download_is_explained_and_leaves_nothing(listing, way, cause):
    model = listing(way)
    with pytest.raises(Problem, match=f"{cause}.*voicegame setup"):
        models.vosk_folder(None)
    assert list(model.path.parent.iterdir()) == []


def test_a_source_that_stalls_is_given_up(listing, monkeypatch):
    monkeypatch.setattr(sources, "STALL_SECONDS", 0.2)
    with pytest.raises(Problem, match="doesn't answer"):
        download(listing("stalled"))


@pytest.mark.parametrize("first", ["gone", "cut", "wrong"])
def test_the_second_source_is_used_when_the_first_fails(server, listing, first):
    listing(first, "good")
    assert (models.vosk_folder(None) / "am/final.mdl").read_bytes() == WEIGHTS
    assert server.asked == [first, "good"]


def test_a_model_with_one_bad_file_of_two_is_not_kept(listing):
    model = listing("good")
    model = replace(model, files=[*model.files, replace(listing("gone").files[0], name="settings.json")])
    with pytest.raises(Problem):
        download(model)
    assert not model.path.exists()


def test_a_killed_download_is_never_loaded_and_is_swept_up_later(listing, monkeypatch):
    model = listing("stalled")
    script = f"from voicegame.downloads.fetching import *; download({model!r})"
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL) as fetching:
        try:
            wait_for(lambda: any(part.stat().st_size for part in model.path.parent.glob("*/*/tiny.zip")), 60)
        finally:
            fetching.kill()
    with pytest.raises(Problem, match="has not been downloaded"):
        models.vosk_folder(None, fetch=False)
    monkeypatch.setattr(downloading, "ABANDONED_SECONDS", -60)
    download(listing("good"))
    assert list(model.path.parent.iterdir()) == [model.path]


@pytest.mark.parametrize("victim", ["am/final.mdl", "receipt.json"])
def test_a_model_that_is_damaged_later_is_refused_and_fetched_again(listing, victim):
    listing("good")
    os.truncate(models.vosk_folder(None) / victim, 5)
    with pytest.raises(Problem, match="is damaged"):
        models.vosk_folder(None, fetch=False)
    assert (models.vosk_folder(None) / "am/final.mdl").read_bytes() == WEIGHTS


def test_an_archive_cannot_write_outside_its_folder(listing, tmp_path):
    with pytest.raises(Problem, match="stray file"):
        download(listing("stray", body=STRAY))
    assert not list(tmp_path.rglob("outside"))


def test_a_cache_that_cannot_be_written_is_explained(listing, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    with pytest.raises(Problem, match="VOICEGAME_CACHE"):
        download(listing("good"))


def test_a_named_folder_is_used_without_a_download(server, listing, tmp_path, monkeypatch):
    listing("good")
    monkeypatch.setenv("VOICEGAME_MODEL", str(tmp_path))
    assert models.vosk_folder(None) == tmp_path
    assert models.vosk_folder(str(tmp_path.parent)) == tmp_path.parent
    for name in (str(tmp_path / "nowhere"), "", "x" * 5000):
        with pytest.raises(Problem, match=r"--model names .* not a folder"):
            models.vosk_folder(name)
    assert server.asked == []


def test_setup_fetches_the_voice_even_when_the_recognizer_cannot_be_had(listing, tmp_path, capsys):
    model = listing("good")
    assert main(["setup", "--model", str(tmp_path)]) == 2
    assert model.is_whole()
    printed = capsys.readouterr()
    assert "not a small Vosk model" in printed.err and "no internet" not in printed.out
    assert "voice doesn't start" in printed.err  # the tiny model is no voice


def test_a_virus_scanner_that_holds_the_new_files_is_waited_for(listing, monkeypatch):
    held = PermissionError(13, "in use")
    held.winerror = 32
    refusals, rename = [held] * 2, Path.rename

    def held_at_first(path, target):
        if refusals:
            raise refusals.pop()
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", held_at_first)
    download(model := listing("good"))
    assert model.is_whole() and not refusals


@pytest.mark.parametrize("key", ["vosk", "voice", "moonshine"])
def test_the_real_models_are_pinned_to_a_release_and_a_checksum(key):
    revision = r"https://huggingface\.co/[^/]+/[^/]+/resolve/([0-9a-f]{40}|v[\d.]+)/.*"
    for file in listed_model(key).files:
        name = re.escape(file.name)
        assert len(bytes.fromhex(file.sha256)) == 32 and file.sources
        for source in file.sources:
            assert re.fullmatch(rf"{revision}{name}|https://alphacephei\.com/.*/{name}|pip:[\w-]+==[\d.]+", source)
