"""`voicegame play`: puts the parts together, and runs the session."""

import argparse
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.app.inbox import Hush, Inbox, SayAgain, Tapped, Typed
from voicegame.app.keyboard import read_keyboard
from voicegame.app.loop import Session
from voicegame.app.parents import ParentsDesk
from voicegame.cli.game_options import add_game_options, chosen_start
from voicegame.cli.options import add_device_options, add_model_option
from voicegame.cli.remembered_theme import with_remembered_theme
from voicegame.cli.second_start import notices_about, show_running_game
from voicegame.cli.signals import exit_on_sigterm
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.transitions import opening
from voicegame.family.changes import check_room
from voicegame.narration.performing.narrator import Narrator
from voicegame.problem import Notice, Problem
from voicegame.storage.folders import home_folder
from voicegame.storage.home import Home
from voicegame.storage.single_copy import SingleCopy
from voicegame.themes.loading import default_theme
from voicegame.themes.theme import Theme
from voicegame.views.log import Log
from voicegame.views.terminal import Terminal
from voicegame.views.view import View

if TYPE_CHECKING:
    from voicegame.app.awake.vigil import Vigil
    from voicegame.sound.check.panel import SoundPanel


def add_options(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    add = parser.add_argument
    add("--text", action="store_true", help="type and read: no sound, model or browser")
    add("--as-spoken", action="store_true", help="with --text: take each line as clearly heard speech")
    add("--board", action=argparse.BooleanOptionalAction, help="the picture board (default: on, but off with --text)")
    add("--voice", choices=("natural", "system"), help="the narrator's voice (default: natural)")
    add("--screen-reader", action=argparse.BooleanOptionalAction, help="leave the talking to it (remembered)")
    add_device_options(parser)
    add_model_option(parser)
    add("--log", type=Path, metavar="FILE", help="write the game's events, one JSON object a line")


def run(options: argparse.Namespace) -> int:
    if options.as_spoken and not options.text:
        raise Problem("--as-spoken is for typed games. Add --text.")
    start = chosen_start(options)
    exit_on_sigterm()
    inbox = Inbox()
    with_board = options.board or (options.board is None and not options.text)
    with Terminal() as terminal, ExitStack() as stack:
        views: list[View] = [terminal]
        copy = stack.enter_context(SingleCopy(with_board))
        if with_board and show_running_game(copy):
            return 0
        log = Log(options.log, inbox.put) if options.log else None
        if log:
            stack.callback(log.close)
            views.append(log)
        home = Home(second_copy=copy.other is not None)
        home.notices += notices_about(copy)
        settings, saved = home.open()
        if options.screen_reader is not None:
            settings = replace(settings, screen_reader=options.screen_reader)
        if options.real_dice is not None:
            settings = replace(settings, rules=settings.rules | {"real_dice": options.real_dice})
        check_room(settings.roster, start.names)
        narrator, hearing, panel, vigil = Narrator(views), None, None, None
        if not options.text:
            from voicegame.cli.play_aloud import open_sound, with_chosen_devices

            settings = with_chosen_devices(settings, options)
            narrator, hearing, panel, vigil = open_sound(stack, options, settings, inbox, views)
            views.append(vigil)
        if hearing and start.theme != default_theme():
            hearing.check_names(start.theme)
        start = with_remembered_theme(start, settings.theme, options, home.notices)
        if with_board:
            views.append(desk := ParentsDesk(inbox, home, hearing))
            views += _open_board(stack, start.theme, inbox, log, copy, terminal, desk, panel, vigil)
        read_keyboard(inbox, options.text, vigil.touched if vigil else lambda: None)
        conversation = Conversation(start, settings, opening(saved))
        Session(conversation, inbox, views, narrator, home, hearing, options.as_spoken).run()
    return 0


def _open_board(
    stack: ExitStack,
    theme: Theme,
    inbox: Inbox,
    log: Log | None,
    copy: SingleCopy,
    terminal: Terminal,
    desk: ParentsDesk,
    panel: "SoundPanel | None",
    vigil: "Vigil | None",
) -> list[View]:
    from voicegame.views.board.browser import open_in_browser
    from voicegame.views.board.hub import Requests
    from voicegame.views.board.server import Board, usual_port
    from voicegame.views.board.view import Picture
    from voicegame.views.parents.site import make_parents_site

    requests = Requests(
        tap=lambda command: inbox.put(Tapped(command)),
        type=lambda line: inbox.put(Typed(line)),
        hush=lambda: inbox.put(Hush()),
        say_again=lambda texts: inbox.put(SayAgain(texts)),
        all_taken=inbox.empty,
        touch=vigil.touched if vigil else lambda: None,
    )
    board = Board(theme, requests, usual_port(home_folder()))
    stack.callback(board.close)
    if vigil:
        vigil.board = board
    try:
        url = board.start(make_parents_site(desk, panel))
    except Problem as problem:
        inbox.put(Notice(str(problem)))
        copy.publish_board(None)
        return []
    copy.publish_board(url)
    if log:
        log.write("board", url=url)
    opened = open_in_browser(url)
    terminal.said(f"The picture board is at {url}" if opened else f"For the picture board, open {url} in a browser.")
    return [Picture(board, theme)]
