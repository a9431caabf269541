"""The one loop. It owns the conversation, takes inputs from its inbox, and hands out what comes of them."""

import queue
import time
from collections.abc import Sequence

from voicegame.app.inbox import LONGEST_LINE, Inbox, Message, Narrated, Spoken, Stop, Typed
from voicegame.app.listening import LiveListener
from voicegame.commands.notation import plain_form
from voicegame.commands.parser import Parser
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Input, Launched, Missed, RobotsGo, Silence, Told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import likeliest_input, patience, respond
from voicegame.narration.cues import Count, Say
from voicegame.narration.performing.narrator import Narrator
from voicegame.problem import Notice
from voicegame.recognition.outcomes import Began, Leaning, Settled, Verdict
from voicegame.storage.home import Home
from voicegame.views.board.drawing import moment_of
from voicegame.views.view import Listening, View

POLL_SECONDS = 0.25  # on Windows, Ctrl-C is noticed only between waits
READING_SECONDS_A_WORD = 0.3
TOO_LONG = Notice(f"That line is too long: a command has at most {LONGEST_LINE} characters. Type a shorter one.")


class Session:
    """Without `home` nothing is saved, and without `hearing` nothing is heard."""

    def __init__(
        self,
        talk: Conversation,
        inbox: Inbox,
        views: Sequence[View],
        narrator: Narrator,
        home: Home | None = None,
        hearing: LiveListener | None = None,
    ) -> None:
        self.talk = talk
        self._inbox, self._views, self._narrator, self._home, self._hearing = inbox, views, narrator, home, hearing
        self._parser = Parser(talk.theme)
        self._quitting = self._stopped = self._somebody_speaks = self._narration_open = False
        self._prompt_at: float | None = None
        self._screen_reader_until = 0.0
        self._status: tuple[Listening, bool] | None = None

    def run(self) -> None:
        self._carry_out(respond(self.talk, Launched()))
        while not self._stopped:
            self._follow_up()
            if self._stopped:
                break
            try:
                message = self._inbox.get(timeout=POLL_SECONDS)
            except queue.Empty:
                continue
            self._take(message)
            self._inbox.task_done()

    def _follow_up(self) -> None:
        """Whatever is due once the narrator has finished."""
        while self._narration_open and not self._narrator.busy:
            self._narration_open = False
            if self._quitting:
                self._stopped = True
            elif self.talk.robot_moves_next:
                self._carry_out(respond(self.talk, RobotsGo()))
            else:
                self._wait_for_player()
        due = self._prompt_at is not None and time.monotonic() > self._prompt_at
        if due and self._narrator.speaks and not (self._somebody_speaks or self._narrator.busy):
            self._carry_out(respond(self.talk, Silence()))
        self._show_status()

    def _take(self, message: Message) -> None:
        match message:
            case Stop():
                self._stopped = True
            case Notice():
                self._tell_notice(message)
            case Narrated():
                pass  # it only wakes the loop
            case Typed() if not self._quitting:
                self._take_line(message.line)
            case Spoken() if not self._quitting:
                self._take_speech(message)

    def _take_line(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            self._tell_notice(TOO_LONG)
            self._narration_open = True
            for view in self._views:
                view.heard(line[:LONGEST_LINE], None, spoken=False)
        elif line.strip():
            self._narrator.skip()
            command = self._parser.parse(line, self.talk.expect)
            self._answer(line, Told(command) if command else Missed(), spoken=False)
        self._narrator.go_on()

    def _take_speech(self, spoken: Spoken) -> None:
        # The echo canceller never hears a screen reader's voice, so what comes while it reads may be its words.
        doubted = time.monotonic() < self._screen_reader_until
        over_narrator = spoken.over_narrator or doubted
        match spoken.outcome:
            case Began():
                self._somebody_speaks = True
                self._narrator.give_way()
            case Leaning(command):
                reply = respond(self.talk, Told(command, True, over_narrator, doubted))
                if not reply.ignored:
                    self._narrator.anticipate(reply.cues)
            case Settled(verdict, text, command):
                self._somebody_speaks = False
                if command and verdict in (Verdict.ACT, Verdict.ASK):
                    self._answer(text, Told(command, True, over_narrator, doubted or verdict is Verdict.ASK), True)
                elif verdict is Verdict.MISS:
                    self._answer(text, Missed(True, over_narrator), spoken=True)
                self._narrator.go_on()

    def _answer(self, text: str, heard: Input, spoken: bool) -> None:
        reply = respond(self.talk, heard)
        if not reply.ignored:
            for view in self._views:
                view.heard(text, plain_form(reply.heard, self.talk.theme) if reply.heard else None, spoken)
            self._carry_out(reply)

    def _carry_out(self, reply: Reply) -> None:
        if reply.theme != self.talk.theme:
            self._parser = Parser(reply.theme)
        self.talk, self._quitting = reply.talk, reply.quits
        if self._home:
            self._home.keep(self.talk, reply.begins)  # first, so that no move is announced and then lost
        for view in self._views:
            view.happened(reply.events, self.talk)
        self._narration_open, self._prompt_at = True, None
        self._narrator.set_up(self.talk.settings)
        self._show_status()
        while self._home and self._home.notices:  # before the narration, which ends in the question
            self._tell_notice(self._home.notices.pop(0))
        self._narrator.tell(reply.cues)
        if self._hearing:
            self._hearing.expect(self.talk.theme, moment_of(self.talk))
        if self.talk.settings.screen_reader:
            words = sum(len(cue.text.split()) for cue in reply.cues if isinstance(cue, Say | Count))
            self._screen_reader_until = time.monotonic() + words * READING_SECONDS_A_WORD

    def _wait_for_player(self) -> None:
        if self._hearing:
            self._hearing.wait_until_loaded()
        for view in self._views:
            view.waiting(self.talk.expect)
        if self._narrator.speaks:
            if (seconds := patience(self.talk)) is not None:
                self._prompt_at = time.monotonic() + seconds
            if likely := likeliest_input(self.talk):
                self._narrator.prepare(respond(self.talk, likely).cues)

    def _tell_notice(self, notice: Notice) -> None:
        for view in self._views:
            view.said(notice.text)
        if notice.aloud:
            self._narrator.interject(notice.aloud)
            self._narration_open |= self._narrator.busy

    def _show_status(self) -> None:
        listening: Listening = "off"
        if self._hearing and self._hearing.listening:
            listening = "hearing" if self._somebody_speaks else "on"
        if self._status != (status := (listening, self._narrator.speaks)):
            self._status = status
            for view in self._views:
                view.status(*status)
