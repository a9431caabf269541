"""What the loop adds to the dialogue: prompts that wait, a narrator that hushes, and when the news began."""

import threading
import time
from types import SimpleNamespace

import pytest

from tests.dialogue.family import faces
from voicegame.app import loop
from voicegame.app.inbox import Inbox, Spoken, Stop, Typed
from voicegame.app.reading import read_line
from voicegame.commands.attention import Verdict
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.family.lineup import Lineup
from voicegame.narration.performing.narrator import Narrator
from voicegame.recognition.outcomes import Began, Settled
from voicegame.rules.chance import Chance
from voicegame.themes.loading import default_theme


class Host(Narrator):
    speaks, before_news, hushed = True, False, False

    def hush(self):
        self.hushed = True


class Room:
    def __init__(self):
        self.host, self.inbox = Host([]), Inbox()
        start = Start(default_theme(), Chance(1, faces("SSHW* HW")), Lineup(2))
        self.session = loop.Session(Conversation(start), self.inbox, [], self.host)

    def send(self, *messages):
        for message in messages:
            self.inbox.put(message)
            self.inbox.join()

    def speak(self, words):
        told = read_line(self.session.conversation, words, as_spoken=True)
        self.send(Spoken(Began(), False), Spoken(Settled(Verdict.ACT, words, told.command, told.manner), False))


@pytest.fixture
def room():
    room = Room()
    thread = threading.Thread(target=room.session.run, daemon=True)
    thread.start()
    room.send(Typed("roll"))
    yield room
    room.send(Stop())
    thread.join()


@pytest.mark.parametrize(("talk", "prompts"), [("which one do you want", 0), ("the kettle has boiled", 1)])
def test_a_prompt_waits_for_a_child_who_has_been_spoken_to(room, monkeypatch, talk, prompts):
    started = time.monotonic()
    monkeypatch.setattr(loop, "SECONDS_TO_ANSWER_A_PERSON", 100.0)
    room.speak(talk)
    monkeypatch.setattr(loop, "time", SimpleNamespace(monotonic=lambda: started + 50, time=time.time))
    room.send(Typed(""), Typed(""))
    assert room.session.conversation.trouble.silences == prompts


def test_stop_talking_hushes_the_narrator(room):
    room.speak("stop talking")
    assert room.host.hushed


@pytest.mark.parametrize(("before_news", "rolls"), [(True, 2), (False, 3)])
def test_a_second_move_needs_the_news_of_the_first(room, before_news, rolls):
    room.speak("keep Storm")
    room.host.before_news = before_news
    room.speak("keep Storm")
    assert len(room.session.conversation.match.moves) == rolls
