"""Plain `voicegame` in a room with a real sound server, worked only through real Chromium."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from rigs.chromium import button, open_parents_page, ready_choices, until
from rigs.running import VOICEGAME, only, read_log
from rigs.sound_server import SoundServer
from rigs.speaking import any_recognizers, synthesize, voice_file
from tests.views.board.test_access import violations
from tests.views.parents.household import Household
from tests.views.parents.photos import photo_file
from voicegame.storage.folders import cache_folder

pytestmark = [pytest.mark.slow, pytest.mark.realtime]

HEROES = ["Rex", "Mommy", "Daddy", "Teddy", "Baby", "Grandma"]
# The first three faces, five of a kind for each player in turn: two short games of five turns each.
DICE = ",".join(face for face in ("hulk", "hulk", "storm", "storm", "wolverine") * 2 for _ in range(5))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """One of its own, since a deletion empties the narration's cache, but with the models."""
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "models").symlink_to(cache_folder() / "models")
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def room():
    any_recognizers(), voice_file()
    with SoundServer(echo=0.3) as server:
        server.start()
        yield server


@contextmanager
def evening(room, log, *options):
    """It ends as when the laptop's power is cut."""
    command, environment = [*VOICEGAME, "--log", log, *options], {**os.environ, **room.environment}
    nothing = subprocess.DEVNULL
    with subprocess.Popen(command, env=environment, stdin=nothing, stdout=nothing, start_new_session=True) as process:
        try:
            until(lambda: only(read_log(log), "board"))
            yield Household(process, log)
        finally:
            os.killpg(process.pid, 9)


def go_to(page, part):
    page.get_by_role("navigation").get_by_role("link", name=part).click()


def go_back(page):
    page.get_by_role("link", name="Back to the game").click()


def tap(game, page, name, listen=False):
    """Unless they listen to the answer, they cut it short with Escape."""
    heard = len(game.events("heard"))
    until(lambda: any(choice.startswith(name) for choice in ready_choices(page)))
    button(page.locator("#choices"), name).dispatch_event("click")
    until(lambda: game.events("heard")[heard:] and game.events("heard", "said")[-1]["event"] == "said")
    if not listen:
        page.keyboard.press("Escape")
    until(lambda: game.events("heard", "waiting")[-1]["event"] == "waiting")


def set_the_family_up(page):
    open_parents_page(page)
    for name in ("Maya", "Leo"):
        page.get_by_label("Add a player").fill(name)
        button(page, "Add").click()
        button(page, f"Change {name}").wait_for()
    go_to(page, "Settings")
    page.get_by_role("slider", name="Speed").press("End")
    page.get_by_role("switch", name="Less talking").check()
    go_to(page, "House rules")
    for rule in ("Short game", "Take turns to start"):
        page.get_by_role("switch", name=rule).check()
    go_to(page, "Theme")
    button(page, "Make your own").click()
    for face, name in enumerate(HEROES):
        page.locator(f"#name-{face}").fill(name)
    button(page, "Picture of face 1").click()
    page.get_by_label("A photo", exact=True).set_input_files(photo_file(page))
    button(page, "Use this photo").click()
    button(page, "Picture of face 4").click()
    button(page, "teddy bear").click()
    button(page, "Save and use").click()
    expect(page.locator("#theme-list .chosen")).to_contain_text("Our theme")
    go_back(page)


def test_a_new_family_names_itself_makes_a_theme_plays_twice_and_finds_it_all_again(room, visit, home, tmp_path):
    assert not home.exists()
    with evening(room, tmp_path / "first.jsonl", "--dice", DICE) as game:
        page = visit(game.url, reduced_motion="reduce")
        set_the_family_up(page)
        for name in ("Maya", "Leo"):
            button(page, name).dispatch_event("click")
            expect(button(page, name)).to_have_attribute("aria-pressed", "true")
        for _ in range(2):
            tap(game, page, "Yes")
            for hero in ("Rex", "Rex", "Mommy", "Mommy", "Daddy"):
                tap(game, page, "Roll")
                tap(game, page, f"Score {hero}")
        assert [(end["totals"], end["winner"]) for end in game.events("game_over")] == [([15, 8], 1), ([8, 15], 2)]

    with evening(room, tmp_path / "second.jsonl") as game:  # the page that was left open comes back by itself
        expect(page.locator("#faces")).to_contain_text("Maya")
        tap(game, page, "Yes")
        expect(page.locator(".seat")).to_contain_text(["Maya", "Leo"])
        expect(page.locator("#rows th")).to_contain_text(HEROES[:5])
        assert page.request.get(game.url + page.locator("#rows image").get_attribute("href")[1:]).ok
        before = len(room.played)
        tap(game, page, "Roll", listen=True)
        assert set(game.events("rolled")[0]["dice"]) <= {name.lower() for name in HEROES}
        assert sum(abs(step).max() > 0.02 for step in room.played[before:]) > 20

        open_parents_page(page)
        summary = "Has played 2 games, won 1 and scored 5 Yahtzees. Best total: 15."
        expect(page.locator("#player-list > li")).to_contain_text([summary, summary])
        expect(page.locator("#speed-level")).to_have_text("7 of 7")
        expect(page.locator("#short_game")).to_be_checked()


def test_the_meter_follows_a_voice_and_a_loudspeaker_is_chosen_and_a_name_must_be_heard(room, visit, home, tmp_path):
    room.add_loudspeaker("Desk-Speaker")
    with evening(room, tmp_path / "log.jsonl", "--players", "1") as game:
        game.post("settings", field="screen_reader", value=True)
        page = visit(game.url)
        open_parents_page(page)
        go_to(page, "Sound")
        expect(page.locator("#verdict")).to_contain_text("No voice")
        voice = synthesize("Good morning, everybody")
        until(lambda: room.say(voice) or "coming through well" in page.locator("#verdict").inner_text())
        room.background = voice
        until(lambda: int(page.get_by_role("meter").get_attribute("aria-valuenow")) >= 50)
        room.unplug_microphone()
        expect(page.locator("#advice")).to_contain_text("microphone")
        assert violations(page) == []

        page.get_by_label("Loudspeaker").select_option("Desk-Speaker")
        until(lambda: "other" in room.loudspeakers_in_use())
        until(lambda: "speaker: Desk-Speaker" in (home / "settings.txt").read_text("utf-8"))

        refusal = game.post("themes/save", heroes=[{"name": name} for name in [*HEROES[:5], "奶奶"]], box=False)
        assert refusal["field"] == "name-5" and "can't hear" in refusal["problem"]
