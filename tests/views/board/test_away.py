"""When the program has gone, is frozen, or can't save."""

import os
import signal
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, die, focused
from rigs.running import only, open_game, read_log
from tests.views.board.watching import drawings, let_pass
from voicegame.problem import Notice
from voicegame.themes.loading import default_theme

pytestmark = pytest.mark.slow


def notice(page):
    return page.get_by_role("alertdialog")


def test_a_stopped_game_is_told_over_a_dialog_and_comes_back_by_itself(visit, tmp_path):
    log = tmp_path / "log.jsonl"
    with open_game(log, "--board", "--players", "2", "--dice", "hulk,hulk,hulk,storm,storm"):
        page = visit(only(read_log(log), "board")[0]["url"])
        button(page, "Roll").click()
        expect(button(page, "Score Hulk")).to_be_visible()
        button(page, "More").click()
    expect(notice(page)).to_contain_text("The game has stopped. Your game is saved.", use_inner_text=True)
    page.keyboard.press("Escape")
    expect(notice(page)).to_be_visible()
    with open_game(log, "--board"):
        button(page, "Close").click()
        button(page, "Yes").press("Enter")
        expect(die(page, 5)).to_have_accessible_name("Die 5: Storm")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="only Unix can suspend a program")
def test_a_suspended_game_is_told_until_it_wakes(visit, tmp_path):
    log = tmp_path / "log.jsonl"
    with open_game(log, "--board", "--players", "2") as game:
        page = visit(only(read_log(log), "board")[0]["url"], frozen=True)
        button(page, "Roll").focus()
        os.kill(game.pid, signal.SIGSTOP)
        page.clock.run_for(7000)
        expect(notice(page)).to_contain_text("not answering")
        os.kill(game.pid, signal.SIGCONT)
        expect(notice(page)).to_have_count(0)
        assert focused(page) == "Roll"


def test_a_game_that_takes_nothing_from_its_inbox_counts_as_frozen(stage, page):
    let_pass(stage, page, 7000)
    expect(notice(page)).to_have_count(0)
    stage.stuck = True
    let_pass(stage, page, 7000)
    expect(notice(page)).to_contain_text("not answering")


def test_a_game_that_is_not_saved_says_so_all_the_time_and_at_the_end(visit, tmp_path, home):
    home.write_text("a file where the folder should be")
    log = tmp_path / "log.jsonl"
    with open_game(log, "--board", "--players", "2"):
        page = visit(only(read_log(log), "board")[0]["url"])
        button(page, "Roll").click()
        expect(die(page, 1)).to_be_enabled()
        page.reload()
        expect(page.locator("#unsaved")).to_contain_text("save")
        assert drawings(page.locator("#unsaved")) == ["unsaved"]
    expect(notice(page)).to_contain_text("could not be saved")


def test_a_noisy_room_is_shown_while_it_lasts(stage, page):
    stage.board.trouble(True, "")
    expect(page.get_by_text("too noisy")).to_be_visible()
    stage.board.trouble(False, "")
    expect(page.get_by_text("too noisy")).to_be_hidden()


def test_pictures_that_were_asked_for_while_the_game_was_away_are_there_when_it_is_back(new_stage, visit, tmp_path):
    photo = tmp_path / "rex.png"
    theme = default_theme()
    theme = replace(theme, heroes=(replace(theme.heroes[0], picture=str(photo)), *theme.heroes[1:]))
    first = new_stage(theme=theme)
    page = visit(first.url)  # the photo can't be had yet
    expect(page.locator("#rows image")).to_have_count(0)
    photo.write_bytes(page.screenshot(clip={"x": 0, "y": 0, "width": 8, "height": 8}))
    first.close()
    expect(notice(page)).to_be_visible()
    assert page.locator("#away use").evaluate("use => use.getBBox().width") > 0
    new_stage(theme=theme, port=urlsplit(first.url).port).say("2")
    expect(button(page, "Roll")).to_be_visible()
    expect(page.locator("#rows image")).to_have_count(1)
    assert page.locator("#seats use, #choices use").evaluate_all("all => all.every(use => use.getBBox().width > 0)")


@pytest.mark.parametrize("path", ["/home/maya/My Games/game.json", r"C:\Users\Maya\game.json", "~/game.json"])
def test_a_file_s_path_is_never_in_a_caption(stage, page, path):
    stage.send(Notice(f"{path} is damaged.", "The saved game is damaged."), Notice(f"Line 2 of {path} is odd."))
    stage.send(Notice("The voice and/or the microphone is missing."))
    expect(page.locator("#captions")).to_contain_text("and/or")
    words = page.locator("#captions").inner_text()
    assert "The saved game is damaged." in words and "grown-up" in words and "game.json" not in words
