import pytest
from playwright.sync_api import expect

from rigs.chromium import button
from tests.storage.homes import files_with
from tests.storage.test_examples import taught

pytestmark = pytest.mark.slow


def test_a_parent_chooses_what_becomes_of_a_voice(start, open_part, home):
    taught(keeps_voice=True)
    page = open_part(start(), "players")
    cards = page.locator("#player-list")
    expect(cards).to_contain_text("has 2 examples of how this player talks. It keeps what it learns.")
    button(page, "Say it after me! with Maya").click()
    expect(cards).to_contain_text("This needs a microphone")

    for choice, on_disk in (("Forget at the end", False), ("Keep", True)):
        button(page, "Change Maya").click()
        page.get_by_role("radio", name=choice).check()
        button(page, "Save").click()
        expect(cards).to_contain_text("It keeps what it learns." if on_disk else "It forgets that when it ends.")
        assert bool(files_with(home, "HER-NUMBERS")) is on_disk

    button(page, "Forget this voice of Maya").click()
    page.get_by_role("button", name="Forget", exact=True).click()
    expect(cards).to_contain_text("The game learns how this player talks as they play. It forgets that when it ends.")
    assert files_with(home, "HER-NUMBERS") == []
