"""The one loop. It owns the conversation, takes inputs from its inbox, and hands out what comes of them."""

import queue
import time
from collections.abc import Sequence
from dataclasses import replace

from voicegame.app.inbox import LONGEST_LINE, Hush, Inbox, Message, Narrated, SayAgain, Spoken, Stop, Tapped, Typed
from voicegame.app.keeping import respond_and_keep
from voicegame.app.listening import LiveListener
from voicegame.app.reading import against_invitations, read_line
from voicegame.app.status import Status, show_changes
from voicegame.commands.attention import Verdict, is_for_a_person
from voicegame.commands.command import Verb
from voicegame.commands.manner import Manner
from voicegame.commands.notation import plain_form
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Adjusted, Input, Launched, RobotsGo, Silence, Told
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import likeliest_input, respond, seconds_until_prompt
from voicegame.narration.cues import Cue
from voicegame.narration.narrate import narrate, sentences
from voicegame.narration.performing.names import spellings
from voicegame.narration.performing.narrator import Narrator
from voicegame.problem import Notice
from voicegame.recognition.outcomes import Began, Firm, Leaning, Settled, WentOn
from voicegame.storage.home import Home
from voicegame.views.view import Listening, View

POLL_SECONDS = 0.25  # on Windows, Ctrl-C is noticed only between waits
READING_SECONDS_A_WORD = 0.3
SECONDS_TO_ANSWER_A_PERSON = 8.0  # a prompt waits so long for a child whom somebody has just spoken to
MOST_REPEATED = 3  # notices
TOO_LONG = Notice(f"That line is too long: a command has at most {LONGEST_LINE} characters. Type a shorter one.")


class Session:
    """Without `home` nothing is saved, and without `hearing` nothing is heard. `as_spoken` takes lines as speech."""

    def __init__(
        self,
        conversation: Conversation,
        inbox: Inbox,
        views: Sequence[View],
        narrator: Narrator,
        home: Home | None = None,
        hearing: LiveListener | None = None,
        as_spoken: bool = False,
    ) -> None:
        self.conversation = conversation
        self._inbox, self._views, self._narrator, self._home, self._hearing = inbox, views, narrator, home, hearing
        self._as_spoken = as_spoken
        self._stopped = self._somebody_speaks = self._narration_open = False
        self._before_news = False  # when the present speaker began
        self._narration = ""  # the latest
        self._prompt_at: float | None = None
        self._screen_reader_until = 0.0
        self._status: Status | None = None
        self._notices: list[Notice] = []  # since the last command, for "repeat"

    def run(self) -> None:
        self._carry_out(self._respond(self.conversation, Launched()))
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
            if self.conversation.quits:
                self._stopped = True
            elif self.conversation.robot_moves_next:
                self._carry_out(self._respond(self.conversation, RobotsGo()))
            else:
                self._wait_for_player()
        due = self._prompt_at is not None and time.monotonic() > self._prompt_at
        if due and self._narrator.speaks and not (self._somebody_speaks or self._narrator.busy):
            self._carry_out(self._respond(self.conversation, Silence()))
        self._show_status()

    def _take(self, message: Message) -> None:
        match message:
            case Stop():
                self._stopped = True
            case Notice():
                self._tell_notice(message)
            case Narrated():
                pass  # it only wakes the loop
            case Hush():
                self._narrator.hush()
            case SayAgain(texts):
                self._narrator.say_again(texts)
            case _ if self.conversation.quits:
                pass
            case Typed(line):
                self._take_line(line)
            case Tapped(command):
                self._take_command(plain_form(command, self.conversation.theme), Told(command))
            case Spoken():
                self._take_speech(message)
            case Adjusted():
                self._carry_out(self._respond(self.conversation, message))

    def _take_line(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            self._tell_notice(TOO_LONG)
            self._narration_open = True
            for view in self._views:
                view.heard(line[:LONGEST_LINE], None, spoken=False)
            self._narrator.go_on()
        elif not line.strip():
            self._narrator.hush()
        else:
            self._take_command(line, read_line(self.conversation, line, self._as_spoken))

    def _take_command(self, text: str, told: Told) -> None:
        self._narrator.skip()
        self._narration_open |= self._as_spoken  # a script waits for `waiting`, even after words that were let pass
        self._answer(text, told, told.manner.spoken)
        self._narrator.go_on()

    def _take_speech(self, spoken: Spoken) -> None:
        def as_it_came(manner: Manner, over_narrator: bool = spoken.over_narrator) -> Manner:
            reading = time.monotonic() < self._screen_reader_until
            early = self._before_news
            return replace(manner, over_narrator=over_narrator, over_screen_reader=reading, before_news=early)

        match spoken.outcome:
            case Began():
                self._somebody_speaks, self._before_news = True, self._narrator.before_news
                self._narrator.give_way()
            case Leaning(command, manner) | Firm(command, manner):
                told = against_invitations(self.conversation, Told(command, as_it_came(manner)), self._narration)
                if not (reply := respond(self.conversation, told)).ignored:
                    start = self._narrator.say_back if isinstance(spoken.outcome, Firm) else self._narrator.anticipate
                    start(narrate(reply.statements))
            case WentOn():
                self._narrator.withdraw()
            case Settled(verdict, text, command, manner):
                self._somebody_speaks = False
                over_narrator = spoken.over_narrator or (verdict is Verdict.IGNORE and self._narrator.busy)
                self._answer(text, Told(command, as_it_came(manner, over_narrator)), spoken=True)
                self._narrator.go_on()

    def _answer(self, text: str, told: Told, spoken: bool) -> None:
        told = against_invitations(self.conversation, told, self._narration)
        watched, can_learn = any(view.watched for view in self._views), bool(self._hearing and self._hearing.can_learn)
        reply = self._respond(replace(self.conversation, watched=watched, can_learn=can_learn), told)
        if reply.ignored:
            self.conversation = reply.conversation
            if self._prompt_at is not None and is_for_a_person(told.command, told.manner, self.conversation.moment):
                self._prompt_at = max(self._prompt_at, time.monotonic() + SECONDS_TO_ANSWER_A_PERSON)
            return
        if reply.heard and reply.heard.verb is Verb.HUSH:
            self._narrator.hush()
            self._narration_open, self._prompt_at = True, None
        for view in self._views:
            view.heard(text, plain_form(reply.heard, self.conversation.theme) if reply.heard else None, spoken)
        notices, self._notices = self._notices[-MOST_REPEATED:], []
        for notice in notices if reply.heard and reply.heard.verb is Verb.REPEAT else ():
            self._tell_notice(notice)
        self._carry_out(reply)

    def _respond(self, now: Conversation, happening: Input) -> Reply:
        """Saved first, so that no move is announced and then lost."""
        now = replace(now, clock=time.time())
        return respond_and_keep(self._home, now, happening) if self._home else respond(now, happening)

    def _carry_out(self, reply: Reply) -> None:
        now = self.conversation = reply.conversation
        for view in self._views:
            view.happened(reply.events, now)
        self._narrator.set_up(now.settings)
        lineup = now.shown_match.lineup if now.shown_match else now.settings.lineup
        self._narrator.set_names(names := spellings(now.theme, now.settings.roster, lineup))
        self._show_status()
        while self._home and self._home.notices:  # before the narration, which ends in the question
            self._tell_notice(self._home.notices.pop(0))
        if reply.statements:
            self._narrate(narrate(reply.statements))
        if self._hearing:
            self._hearing.expect(now.theme, now.moment, names)

    def _narrate(self, cues: Sequence[Cue]) -> None:
        self._narration_open, self._prompt_at = True, None
        self._narration = " ".join(sentences(cues))
        self._narrator.tell(cues)
        if self.conversation.settings.screen_reader:
            words = len(self._narration.split())
            self._screen_reader_until = time.monotonic() + words * READING_SECONDS_A_WORD

    def _wait_for_player(self) -> None:
        if self._hearing:
            self._hearing.wait_until_loaded()
        for view in self._views:
            view.waiting(self.conversation.expect)
        if self._narrator.speaks:
            if (seconds := seconds_until_prompt(self.conversation)) is not None:
                self._prompt_at = time.monotonic() + seconds
            if likely := likeliest_input(self.conversation):
                self._narrator.prepare(narrate(respond(self.conversation, likely).statements))

    def _tell_notice(self, notice: Notice) -> None:
        self._notices.append(notice)
        for view in self._views:
            view.noticed(notice)
        if notice.aloud:
            self._narrator.interject(notice.aloud)
            self._narration_open |= self._narrator.busy

    def _show_status(self) -> None:
        listening: Listening = "off"
        if self._hearing and self._hearing.listening:
            listening = "hearing" if self._somebody_speaks else "on"
        noisy = bool(self._hearing and self._hearing.too_noisy)
        status = Status(listening, self._narrator.speaks, noisy, self._home.unsaved if self._home else "")
        show_changes(self._views, self._status, status)
        self._status = status
