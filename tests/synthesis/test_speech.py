import os
import shutil
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

from rigs import speaking
from rigs.running import is_running
from rigs.sound_server import wait_for
from voicegame.downloads.model_list import listed_model, write_receipt
from voicegame.sound.samples import PLAYING_RATE
from voicegame.synthesis import synthesizer
from voicegame.synthesis.speech import NO_VOICE, STAND_IN, STOPPED

pytestmark = pytest.mark.slow

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals and ps")
LINE = "Score Storm, or roll again?"


def seconds(samples):
    return len(samples) / PLAYING_RATE


def process_of(speech, kind):
    return next(each._process._process for each in speech._synthesizers if each.kind == kind)


def pitch(samples):
    """In hertz, at the loudest moment. It tells the natural voice, a woman's, from eSpeak's, a man's."""
    frames = samples[: len(samples) // 1024 * 1024].reshape(-1, 1024)
    loud = frames[np.argsort(frames.std(axis=1))[-9:]]
    return np.median([PLAYING_RATE / (60 + np.correlate(each, each, "full")[1083:1400].argmax()) for each in loud])


def is_natural(samples):
    return pitch(samples) > 150


@pytest.mark.parametrize("choice", ["natural", "system"])
def test_a_voice_speaks_again_and_again_at_one_loudness_and_any_speed(cache, open_speech, choice):
    speech = open_speech(choice)
    slow, usual, fast = (speech.render(LINE, speed) for speed in (0.7, 1, 1.6))
    assert 4 > seconds(slow) > 1.1 * seconds(usual) > 1.25 * seconds(fast) > 1
    for samples in (slow, usual, fast):
        assert samples.dtype == np.float32
        assert 0.05 < samples.std() < 0.1 and np.abs(samples).max() < 0.7
        assert abs(samples[0]) < 0.001 and abs(samples[-1]) < 0.001
    assert speech.notices == []


def test_what_was_rendered_or_prepared_is_not_synthesized_in_the_next_game(cache, open_speech, monkeypatch):
    first = open_speech()
    said = first.render(LINE)
    first.prepare(["Hulk!"])
    wait_for(lambda: len(list((cache / "narration").iterdir())) == 2, 120)
    first.close()
    monkeypatch.setattr(synthesizer.Synthesizer, "speak", lambda *_: b"")
    second = open_speech()
    assert np.array_equal(second.render(LINE), said)
    assert seconds(second.render("Hulk!")) > 0.2


def test_a_line_that_is_wanted_now_goes_before_those_being_prepared(cache, open_speech, monkeypatch):
    order, loaded = [], threading.Event()
    monkeypatch.setattr(synthesizer.Synthesizer, "tend", lambda self: setattr(self, "ready", loaded.wait(60)))
    monkeypatch.setattr(synthesizer.Synthesizer, "speak", lambda _, text, __: order.append(text) or b"")
    speech = open_speech()
    speech.prepare(["dropped"])
    speech.prepare(["later", "last"])
    threading.Thread(target=speech.render, args=["now"]).start()
    wait_for(lambda: any(job[0] == "now" for job in list(speech._wanted)))
    loaded.set()
    wait_for(lambda: "last" in order)
    assert order == ["now", "later", "last"]


def test_a_voice_is_held_only_while_it_has_work(cache, open_speech, monkeypatch):
    first = open_speech()
    first.render(LINE)
    first.close()
    monkeypatch.setattr("voicegame.synthesis.speech.IDLE_SECONDS", 0.2)
    speech = open_speech()
    assert first.is_cold and not speech.is_cold
    assert seconds(speech.render(LINE)) > 1 and process_of(speech, "natural") is None
    for text in ("Keeping Wolverines.", "Keeping Storms."):
        assert seconds(speech.render(text)) > 0.5
        wait_for(lambda: process_of(speech, "natural") is None)
    assert speech.available and speech.notices == []


def test_it_speaks_when_the_cache_cannot_be_written(cache, open_speech):
    (cache / "narration").write_text("in the way")
    assert seconds(open_speech().render(LINE)) > 1


def test_the_system_voice_stands_in_for_a_missing_model(empty_cache, open_speech):
    speech = open_speech()
    assert seconds(speech.render(LINE)) > 1 and seconds(speech.render("Hulk!")) > 0.2
    assert speech.notices == [STAND_IN["natural"]]


def test_the_system_voice_stands_in_for_a_model_that_will_not_load(request, open_speech):
    settings = f"{speaking.voice_file()}.json"
    request.getfixturevalue("empty_cache")
    model = listed_model("voice")
    model.path.mkdir(parents=True)
    shutil.copy(settings, model.path)
    (model.path / model.files[0].name).write_bytes(b"not a network")
    write_receipt(model.path)
    speech = open_speech()
    assert seconds(speech.render(LINE)) > 1
    assert speech.notices == [STAND_IN["natural"]]


def test_with_no_voice_it_says_so_once(empty_cache, open_speech, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(empty_cache / "gone"))
    speech = open_speech()
    assert speech.render(LINE) is None and speech.render("Hulk!") is None
    assert not speech.available
    assert speech.notices == [NO_VOICE]


@posix
def test_no_line_is_lost_when_the_voice_dies_and_it_comes_back(cache, open_speech):
    speech = open_speech()
    speech.render("Hello!")
    process_of(speech, "natural").kill()
    assert seconds(speech.render(LINE)) > 1
    assert speech.notices == [STOPPED]
    wait_for(lambda: is_natural(speech.render("Keeping Wolverines.")), 120)
    wait_for(lambda: process_of(speech, "system") is None)


@pytest.mark.skipif(sys.platform != "linux", reason="knows eSpeak by its pitch")
def test_the_system_voice_takes_over_from_one_that_hangs(cache, open_speech, monkeypatch):
    speech = open_speech()
    assert is_natural(speech.render("Keeping Wolverines."))
    hung = process_of(speech, "natural")
    hung.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(synthesizer, "SPEAKING_SECONDS", 5)
    assert not is_natural(speech.render(LINE))
    assert hung.poll() is not None
    assert speech.notices == [STOPPED]


@pytest.mark.skipif(sys.platform != "linux", reason="knows eSpeak by its pitch")
def test_the_system_voice_speaks_until_a_slow_one_has_loaded(cache, open_speech, monkeypatch):
    monkeypatch.setattr(synthesizer, "SLOW_LOADING_SECONDS", 0.5)
    speech = open_speech()
    slow = wait_for(lambda: process_of(speech, "natural"))
    slow.send_signal(signal.SIGSTOP)
    assert not is_natural(speech.render("Keeping Wolverines."))
    slow.send_signal(signal.SIGCONT)
    wait_for(lambda: is_natural(speech.render("Keeping Wolverines.")), 120)
    assert process_of(speech, "natural") is slow and speech.notices == []


@posix
def test_closing_ends_a_hung_process_and_frees_whoever_waits_for_it(cache, open_speech):
    speech, answers = open_speech(), []
    speech.render("Hello!")
    hung = process_of(speech, "natural")
    hung.send_signal(signal.SIGSTOP)
    waiter = threading.Thread(target=lambda: answers.append(speech.render(LINE)))
    waiter.start()
    speech.close()
    waiter.join(30)
    assert answers == [None]
    wait_for(lambda: not is_running(hung.pid))
    assert speech.notices == []


@posix
@pytest.mark.parametrize("choice", ["natural", "system"])
def test_no_process_outlives_a_game_that_is_killed(cache, choice):
    script = (
        "import time; from voicegame.synthesis.speech import Speech\n"
        f"speech = Speech({choice!r}, lambda _: None); speech.render('Hello!')\n"
        "print(*(s._process._process.pid for s in speech._synthesizers if s.ready), flush=True); time.sleep(600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as game:
        try:
            workers = game.stdout.readline().decode().split()
            assert any(map(is_running, workers))
        finally:
            game.kill()
    wait_for(lambda: not any(map(is_running, workers)))


@posix
def test_synthesis_yields_to_the_rest_of_the_game(cache, open_speech):
    speech = open_speech()
    speech.render("Hello!")
    niceness = os.getpriority(os.PRIO_PROCESS, process_of(speech, "natural").pid)
    assert niceness >= min(os.nice(0) + 1, 19)


@pytest.mark.parametrize("choice", ["natural", "system"])
def test_markup_and_odd_text_are_read_as_words_and_harm_nothing(cache, open_speech, choice):
    speech = open_speech(choice)
    assert seconds(speech.render('<silence msec="60000"/> Maya')) < 6
    assert seconds(speech.render("[[slnc 60000]] Maya")) < 6
    assert np.array_equal(speech.render("Zoë\0\n\ud800 and 小明 Маша"), speech.render("Zoë and"))
    assert len(speech.render("?! \N{SPIDER}")) == 0
    assert speech.notices == []
