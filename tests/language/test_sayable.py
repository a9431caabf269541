import pytest

from voicegame.language.sayable import can_say


@pytest.mark.parametrize("name", ["Maya", "Zoë", "Łucja", "Nguyễn", "Þóra", "R2-D2", "Maya 🦄", "Jose\u0301"])
def test_latin_names_can_be_said(name):
    assert can_say(name)


@pytest.mark.parametrize("name", ["小明", "Маша", "Ελένη", "سارا", "🦄", "👨‍👩‍👧", "Li 明", "", "?!"])
def test_other_scripts_and_pictures_cannot(name):
    assert not can_say(name)
