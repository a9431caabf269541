"""The narrator with the real mixer and effects. The test plays the loudspeaker, and a tone stands for each sentence."""

import threading
import time

import numpy as np
import pytest

from voicegame.family.settings import Settings
from voicegame.narration.cues import Say, Sound, Step
from voicegame.narration.performing import speaking as speaking_narrator
from voicegame.narration.performing.playback import Playback
from voicegame.narration.performing.speaking import SpeakingNarrator
from voicegame.sound.mixer import Mixer, Track
from voicegame.sound.samples import PLAYING_RATE
from voicegame.views.view import View


class Tones:
    available = True

    def __init__(self):
        self.texts, self.working = [], threading.Event()
        self.working.set()

    def render(self, text, speed):
        self.working.wait()
        self.texts.append(text)
        return np.full(PLAYING_RATE * 20, len(self.texts) / 100, np.float32)

    def prepare(self, texts, speed):
        self.prepared = texts

    def rouse(self):
        pass


class Stage(View, Mixer):
    def __init__(self, screen_reader=False):
        Mixer.__init__(self)
        self.voice, self.ended, self.captions, self.spoken, self.effects = Tones(), threading.Event(), [], [], 0
        self.narrator = SpeakingNarrator(
            [self], self.ended.set, Playback(self.voice, self, lambda: True), screen_reader
        )

    def said(self, text):
        self.captions.append(text)

    def play(self, samples, track):
        playing = super().play(samples, track)
        if track is Track.VOICE:
            self.spoken.append(self.voice.texts[round(samples[0] * 100) - 1])
        else:
            self.effects += 1
        return playing

    def until(self, condition, playing=False):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline
            if playing:
                self.pull(PLAYING_RATE * 2)
            time.sleep(0.002)

    def play_out(self):
        self.until(lambda: not self.narrator.busy, playing=True)

    def start(self, *cues):
        self.narrator.tell(cues)
        self.until(lambda: self.spoken)
        assert self.pull(500).any()


@pytest.fixture
def stage():
    stage = Stage()
    yield stage
    stage.voice.working.set()
    stage.narrator.close()


def test_it_speaks_a_sentence_at_a_time_and_reports_the_end(stage):
    stage.start(Say("One thing. Another!"), Sound("land"), Say("Last?"))
    stage.play_out()
    assert (stage.spoken, stage.effects) == (["One thing.", "Another!", "Last?"], 1)
    assert stage.captions == ["One thing. Another!", "Last?"]
    assert stage.ended.wait(30)


def test_it_stops_for_a_speaker_and_picks_the_sentence_up_again(stage):
    stage.start(Say("First."), Say("Second."))
    stage.narrator.give_way()
    assert not stage.pull(2000)[500:].any()
    stage.narrator.go_on()
    stage.play_out()
    assert stage.spoken == ["First.", "First.", "Second."]
    assert stage.captions == ["First.", "Second."]


def test_it_talks_on_through_a_table_that_keeps_interrupting(stage):
    stage.start(Say("First."))
    for starts in (2, 3):
        stage.narrator.give_way()
        stage.narrator.go_on()
        stage.until(lambda starts=starts: len(stage.spoken) == starts)
    stage.narrator.give_way()
    assert stage.pull(2000).all()


def test_a_new_answer_takes_the_place_of_the_old_but_not_of_a_warning(stage):
    stage.start(Say("Old."), Say("Never said."))
    stage.narrator.interject("The microphone has gone.")
    stage.narrator.tell([Say("New.")])
    stage.play_out()
    assert stage.spoken == ["Old.", "The microphone has gone.", "New."]


def test_hushed_it_still_shows_the_rest(stage):
    stage.start(Say("First."), Say("Second."))
    stage.narrator.hush()
    stage.until(lambda: not stage.narrator.busy)
    assert (stage.spoken, stage.captions) == (["First."], ["First.", "Second."])


def test_a_typist_who_is_ahead_of_the_voice_misses_no_words(stage):
    stage.voice.working.clear()
    stage.narrator.tell([Say("First."), Say("Second.")])
    stage.narrator.skip()
    assert stage.captions == ["First.", "Second."]
    stage.voice.working.set()
    stage.play_out()
    assert (stage.spoken, stage.captions) == ([], ["First.", "Second."])


def test_with_a_screen_reader_only_the_effects_sound(request):
    stage = Stage(screen_reader=True)
    request.addfinalizer(stage.narrator.close)
    stage.narrator.set_up(Settings(screen_reader=True))
    stage.narrator.tell([Sound("rattle"), Say("Two Hulks!")])
    assert stage.captions == ["Two Hulks!"]
    stage.play_out()
    assert (stage.spoken, stage.effects) == ([], 1)


def test_a_rattle_that_began_early_is_not_begun_again(stage, monkeypatch):
    monkeypatch.setattr("voicegame.narration.performing.playback.EARLY_SECONDS", 30)
    cues = [Sound("rattle"), Say("Two Hulks!")]
    stage.narrator.anticipate(cues)
    assert stage.effects == 1
    stage.narrator.tell(cues)
    stage.narrator.go_on()
    stage.play_out()
    assert (stage.spoken, stage.effects) == (["Two Hulks!"], 1)


KEEPING = [Sound("rattle", 0), Say("Keeping Hulks.", says_back=True), Say("Three Hulks!")]


def say_back(stage, cues=KEEPING):
    stage.narrator.give_way()
    stage.narrator.anticipate(cues)
    stage.narrator.say_back(cues)


def settle(stage, cues):
    stage.narrator.tell(cues)
    stage.narrator.go_on()
    stage.play_out()


def test_saying_back_starts_early_and_is_neither_said_nor_shown_twice(stage):
    say_back(stage)
    stage.until(lambda: stage.spoken)
    assert (stage.spoken, stage.captions) == (["Keeping Hulks."], [])
    stage.narrator.tell(KEEPING)
    assert stage.pull(PLAYING_RATE)[-2000:].all()
    stage.narrator.go_on()
    stage.play_out()
    assert stage.spoken == stage.captions == ["Keeping Hulks.", "Three Hulks!"]


@pytest.mark.parametrize("how", ["withdraw", "go_on", "skip", "hush"])
def test_saying_back_stops_when_the_command_comes_to_nothing(stage, how):
    say_back(stage)
    stage.until(lambda: stage.spoken)
    getattr(stage.narrator, how)()
    assert not stage.pull(2 * PLAYING_RATE)[-2000:].any() and stage.captions == []


def test_a_correction_is_said_back_in_place_of_the_first_words(stage):
    say_back(stage)
    stage.until(lambda: stage.spoken)
    settle(stage, [Say("Keeping Storms.", says_back=True)])
    assert (stage.spoken, stage.captions) == (["Keeping Hulks.", "Keeping Storms."], ["Keeping Storms."])


def test_news_is_never_told_before_the_command_is_settled(stage):
    say_back(stage, [Sound("rattle"), Say("Two Hulks!")])
    settle(stage, [Say("Two Storms!")])
    assert stage.spoken == ["Two Storms!"]


def test_a_voice_that_is_too_slow_to_say_back_early_says_it_once(stage):
    stage.voice.working.clear()
    say_back(stage)
    stage.narrator.tell(KEEPING)
    stage.narrator.go_on()
    stage.voice.working.set()
    stage.play_out()
    assert stage.spoken == stage.captions == ["Keeping Hulks.", "Three Hulks!"]


def test_a_slow_voice_says_everything_late_and_readers_do_not_wait_for_it(stage, monkeypatch):
    monkeypatch.setattr(speaking_narrator, "LATEST_CAPTION_SECONDS", 0.05)
    stage.voice.working.clear()
    stage.narrator.tell([Say("First."), Say("Second.")])
    stage.until(lambda: stage.captions)
    stage.voice.working.set()
    stage.play_out()
    assert stage.spoken == stage.captions == ["First.", "Second."]


@pytest.mark.parametrize("how", ["typed", "spoken", "stepped back"])
def test_a_warning_is_heard_out_when_a_player_asks_for_a_repeat(stage, how):
    stage.narrator.interject("The microphone has gone. Plug it in.")
    stage.until(lambda: stage.spoken)
    if how == "stepped back":
        stage.narrator.say_again(["Roll?"])
    else:
        stage.narrator.skip() if how == "typed" else stage.narrator.give_way()
        stage.narrator.tell([Say("Roll?")])
        stage.narrator.go_on()
    stage.play_out()
    assert stage.spoken == ["The microphone has gone."] * (2 if how == "spoken" else 1) + ["Plug it in.", "Roll?"]


def test_a_hush_ends_a_warning_but_does_not_silence_the_next(stage):
    stage.narrator.interject("First warning. Its remedy.")
    stage.until(lambda: stage.spoken)
    stage.narrator.hush()
    stage.narrator.interject("Second warning.")
    stage.play_out()
    assert stage.spoken == ["First warning.", "Second warning."]


def test_the_way_back_from_a_screen_reader_is_said_aloud_once(stage):
    for _ in range(2):
        stage.narrator.set_up(Settings(screen_reader=True))
        stage.narrator.tell([Say("Roll?")])
        stage.play_out()
    said = " ".join(stage.spoken)
    assert said.count("screen reader off") == said.count("F2") == 1 and "Roll?" not in said


def test_a_name_is_shown_as_written_and_said_as_spelled(stage):
    stage.narrator.set_names({"小明": "Shao Ming", "🦄": "Blue", "Al": "Ahl", "Wham! Man": "Wham! Man"})
    text = "小明's turn! Also, 🦄 beat Al. Keep Wham! Man, or Dr. Strange?"
    stage.narrator.tell([Say(text)])
    stage.play_out()
    assert stage.spoken == ["Shao Ming's turn!", "Also, Blue beat Ahl.", "Keep Wham Man, or Doctor Strange?"]
    assert stage.captions == [text]


def test_of_a_reply_that_may_not_come_only_the_start_is_rendered(stage):
    cues = [Say("Two Hulks! Keep them?")]
    stage.narrator.prepare(cues)
    assert stage.voice.prepared == ["Two Hulks!"]
    stage.narrator.tell(cues)
    assert stage.voice.prepared == ["Two Hulks!", "Keep them?"]


@pytest.mark.parametrize("throws", [True, False])
def test_the_news_begins_when_the_dice_land_or_after_the_first_line(stage, throws):
    stage.start(Say("Storms."), *[Say("Here they come."), Step("land")] * throws, Say("Four Storms!"))
    assert stage.narrator.before_news
    if throws:
        stage.until(lambda: "Here they come." in stage.captions, playing=True)
        assert stage.narrator.before_news
    stage.until(lambda: "Four Storms!" in stage.captions, playing=True)
    assert stage.narrator.busy and not stage.narrator.before_news
