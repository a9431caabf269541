"""A game that is played, paused and left alone, by a clock that the test winds on."""

import threading
from types import SimpleNamespace

import pytest

from voicegame.app.awake.vigil import Vigil
from voicegame.app.inbox import Inbox, Narrated, Stop, Typed
from voicegame.app.loop import Session
from voicegame.dialogue.conversation import Conversation, Start
from voicegame.family.lineup import Lineup
from voicegame.narration.performing.narrator import Narrator
from voicegame.rules.chance import Chance
from voicegame.themes.loading import default_theme
from voicegame.views.view import View

MINUTE = 60


class Device:
    is_open = True

    def set_open(self, wanted):
        self.is_open = wanted


class Evening(View):
    def __init__(self):
        self.time, self.notices, self.inbox = 0, [], Inbox()
        self.microphone, self.loudspeaker = Device(), Device()
        self.vigil = Vigil(self.inbox, self.microphone, self.loudspeaker, lambda: self.time)
        start = Start(default_theme(), Chance(1), Lineup(2))
        self.session = Session(Conversation(start), self.inbox, [self, self.vigil], Narrator([]))

    def noticed(self, notice):
        self.notices.append(notice.aloud)

    def type(self, line):
        self.inbox.put(Typed(line))
        self.wait(0)

    def wait(self, seconds):
        for _ in range(seconds):
            self.time += 1
            self.vigil.look()
        self.inbox.put(Narrated())
        self.inbox.join()


@pytest.fixture
def evening():
    evening = Evening()
    thread = threading.Thread(target=evening.session.run, daemon=True)
    thread.start()
    evening.type("roll")
    yield evening
    evening.inbox.put(Stop())
    thread.join()


def test_the_laptop_is_kept_awake_only_while_somebody_plays(evening):
    evening.wait(4 * MINUTE)
    assert evening.vigil.keeps_awake
    evening.type("pause")
    assert not evening.vigil.keeps_awake
    evening.type("resume")
    evening.wait(4 * MINUTE)
    assert evening.vigil.keeps_awake
    evening.vigil.heard("and now the weather", None, spoken=True)
    evening.wait(2 * MINUTE)
    assert not evening.vigil.keeps_awake
    evening.vigil.heard("what do I have", "dice", spoken=True)
    assert evening.vigil.keeps_awake


def test_after_an_hour_alone_it_says_goodnight_once_and_a_key_wakes_it(evening):
    table = evening.session.conversation.match.table
    evening.wait(59 * MINUTE)
    assert evening.microphone.is_open and evening.notices == []
    evening.wait(MINUTE + 5)
    assert evening.session.conversation.paused and evening.loudspeaker.is_open and not evening.microphone.is_open
    evening.wait(180 * MINUTE)
    assert len(evening.notices) == 1 and "Goodnight" in evening.notices[0] and not evening.loudspeaker.is_open
    evening.vigil.touched()
    evening.wait(5)
    assert evening.microphone.is_open and evening.loudspeaker.is_open
    assert len(evening.notices) == 2 and '"resume"' in evening.notices[1]
    evening.type("resume")
    assert evening.session.conversation.match.table == table and evening.vigil.keeps_awake


def test_a_move_wakes_it_and_is_made_without_more_ado(evening):
    evening.wait(61 * MINUTE)
    evening.type("roll all")
    evening.wait(5)
    assert evening.microphone.is_open and len(evening.notices) == 1
    assert evening.session.conversation.match.table.game.rolls == 2


@pytest.mark.parametrize(("listening", "unseen", "told"), [("on", 60, 1), ("on", 2, 0), ("off", 60, 0)])
def test_it_says_once_that_it_still_listens_when_the_board_is_closed(evening, listening, unseen, told):
    evening.vigil.status(listening, True)
    for board in ((False, 60), (True, 0), (False, unseen)):
        assert evening.notices == []
        evening.vigil.board = SimpleNamespace(watched=board[0], seconds_unseen=board[1])
        evening.wait(20)
    assert ['"quit"' in notice for notice in evening.notices] == [True] * told
