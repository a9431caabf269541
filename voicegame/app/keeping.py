"""Answers an input, and has the family's home keep what it changed before anybody is told."""

import contextlib
from dataclasses import replace

from voicegame.commands.command import Verb
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.inputs import Adjusted, Input, Told
from voicegame.dialogue.prompts import conclude
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.respond import respond
from voicegame.dialogue.states import DeletePlayerCheck, ForgetVoiceCheck
from voicegame.problem import Notice, Problem
from voicegame.storage.deleting_themes import remove_unused_photos
from voicegame.storage.games import LISTED
from voicegame.storage.home import Home


def respond_and_keep(home: Home, before: Conversation, happening: Input) -> Reply:
    before = _with_old_games(home, replace(before, settings=home.catch_up(before.settings)), _reach(before, happening))
    reply = respond(before, happening)
    try:
        delete_for_good(home, reply)
    except Problem as problem:
        spared = "the voice is not forgotten" if reply.erases_voice else "nobody was deleted"
        reply = _refusal(before, reply)
        home.notices.append(Notice(f"{spared.capitalize()}. {problem}", f"I can't save, so {spared}."))
    for old, new in reply.renamed:
        home.rename_player(old, new)
    if reply.reopened:
        home.reopen(reply.reopened)
    elif reply.begins:
        home.begin_game()
    home.keep(reply.settings, reply.conversation.shown_match)
    if reply.begins or reply.conversation.quits or isinstance(happening, Adjusted):
        with contextlib.suppress(Problem), home.refusing():
            remove_unused_photos(home)
    reply.conversation = _with_old_games(home, reply.conversation, LISTED)
    return reply


def delete_for_good(home: Home, reply: Reply) -> None:
    """Raises Problem, and then the reply must not be told."""
    for name in [old for old, new in reply.renamed if not new]:
        home.delete_player(name, reply.settings)
        reply.renamed.remove((name, ""))
    if reply.erases_voice:
        home.erase_voices(reply.settings.roster)
        reply.erases_voice = False
    while reply.discarded:
        home.delete_game(reply.discarded.pop())


def _refusal(before: Conversation, refused: Reply) -> Reply:
    reply = Reply(before)
    reply.heard = refused.heard
    reply.close(DeletePlayerCheck)
    reply.close(ForgetVoiceCheck)
    conclude(reply)
    return reply


def _reach(now: Conversation, happening: Input) -> int:
    """How many old games the answer may need."""
    command = happening.command if isinstance(happening, Told) else None
    if command and command.verb is Verb.OLD_GAME and command.number:
        return command.number + LISTED
    return len(now.old_games) + LISTED if 0 < len(now.older_games) < LISTED // 2 else LISTED


def _with_old_games(home: Home, now: Conversation, count: int) -> Conversation:
    added = home.games.extend_to(count + 1)
    older = now.older_games and now.older_games | {game.id for game in added}
    return replace(now, old_games=home.old_games(besides_the_latest=now.shown_match is not None), older_games=older)
