"""Downloads through proxies and filters, by address and by pip."""

import hashlib
import random
import sys
from dataclasses import replace

import pytest

from tests.downloads.network import DETOURS, FAULTS, Network, wheel
from voicegame.downloads import models
from voicegame.downloads.fetching import download
from voicegame.downloads.model_list import Model, ModelFile
from voicegame.problem import Problem

WEIGHTS = random.Random(1).randbytes(300_000)
WHEEL = wheel({"tiny/assets/weights.ort": WEIGHTS, "tiny/library.so": "not wanted"})
NAME = "tiny-1.0-py3-none-manylinux_2_34_s390x.whl"  # a wheel for another system serves as well


@pytest.fixture
def connect(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))

    def connected(way):
        if way == "a filter that the system trusts" and sys.platform != "linux":
            pytest.skip("a test must not add to this system's certificates")
        network = Network(way, tmp_path, monkeypatch)
        network.offer_wheel(NAME, WHEEL)
        return network

    return connected


def model_from(source):
    file = ModelFile(NAME, len(WHEEL), hashlib.sha256(WHEEL).hexdigest(), [source], "tiny/assets")
    return Model("the tiny model", "tiny", "none", [file])


@pytest.mark.parametrize("by_pip", [False, True])
@pytest.mark.parametrize("detour", DETOURS)
def test_a_proxy_and_the_systems_certificates_are_used(connect, detour, by_pip, capsys):
    with connect(detour) as network:
        model = model_from("pip:tiny==1.0" if by_pip else f"{network.url}/{NAME}")
        download(model)
    assert sorted(file.name for file in model.path.iterdir()) == ["receipt.json", "weights.ort"]
    assert (model.path / "weights.ort").read_bytes() == WEIGHTS
    assert bool(network.asked_of_proxy) == (detour == "a proxy")
    assert "Fetching the tiny model 100%" in capsys.readouterr().err


@pytest.mark.parametrize("by_pip", [False, True])
@pytest.mark.parametrize(("fault", "words"), FAULTS.items())
def test_a_fault_on_the_way_is_named(connect, fault, words, by_pip):
    with connect(fault) as network, pytest.raises(Problem, match=f"{words}.*voicegame setup"):
        download(model_from("pip:tiny==1.0" if by_pip else f"{network.url}/{NAME}"))


@pytest.mark.parametrize("proxy", ["http://", "http://127.0.0.1:port", "socks9://127.0.0.1:1"])
def test_a_mistyped_proxy_is_named(connect, monkeypatch, proxy):
    with connect("a proxy") as network, pytest.raises(Problem, match="HTTPS_PROXY"):
        monkeypatch.setenv("https_proxy", proxy)
        download(model_from(f"{network.url}/{NAME}"))


def test_another_wheel_of_the_same_name_is_refused(connect):
    with connect("nothing") as network, pytest.raises(Problem, match="wrong checksum"):
        network.offer_wheel(NAME, wheel({"tiny/assets/weights.ort": "other"}))
        download(model_from("pip:tiny==1.0"))


def test_each_recognizer_is_fetched_whatever_became_of_the_other_and_a_dead_site_slows_one_start(
    connect, monkeypatch, capsys
):
    monkeypatch.delenv("VOICEGAME_MODEL", raising=False)
    with connect("nothing") as network:
        late, there = (model_from(f"{network.url}/{name}") for name in ("late.whl", NAME))
        listed = {"moonshine": replace(late, folder="late"), "vosk": there}
        monkeypatch.setattr(models, "listed_model", listed.get)
        models.try_for_recognizers(None)
        assert "error 404" in capsys.readouterr().err and there.is_whole()
        network.files["/late.whl"] = WHEEL
        models.try_for_recognizers(None)
        assert not listed["moonshine"].is_whole()
        assert models.moonshine_folder() == listed["moonshine"].path  # as `voicegame setup` does


def test_with_neither_recognizer_every_start_tries(connect, monkeypatch):
    monkeypatch.delenv("VOICEGAME_MODEL", raising=False)
    with connect("nothing") as network:
        model = model_from(f"{network.url}/late.whl")
        monkeypatch.setattr(models, "listed_model", lambda _: model)
        models.try_for_recognizers(None)
        network.files["/late.whl"] = WHEEL
        models.try_for_recognizers(None)
        assert model.is_whole()
