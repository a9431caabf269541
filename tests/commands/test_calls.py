import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.tables import faces
from voicegame.commands.calls import corrected, dice_in
from voicegame.commands.command import Command, Pick, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_form
from voicegame.commands.parser import Parser
from voicegame.themes.loading import default_theme

THEME = default_theme()
USUAL, REAL = Parser(THEME), Parser(THEME, real_dice=True)


@pytest.mark.parametrize(
    ("said", "dice"),
    [
        ("three Hulks, a Storm and Spider-Man", "HHHS*"),
        ("Hulk, Hulk, Hulk", "HHH"),
        ("I got Spider Girl, um, Spider Girl, and another Spider Girl", "GGG"),
        ("a pair of Captains and Spider, Spider-Man", "CC*"),
        ("and the last one is Wolverine", "W"),
        ("they're all Storms!", "SSSSS"),
        ("two Hulks, a Storm, no, two Storms", "HHSS"),
        ("two Hulks and a Storm, I mean a Wolverine", "HHW"),
        ("rolled 3 hulk 3 storm", "HHHSSS"),
    ],
)
def test_a_call_is_read_die_by_die(said, dice):
    call = REAL.parse_spoken(said, Expect.DICE)
    assert (call.verb, dice_in(call.picks)) == (Verb.ROLLED, faces(dice))


@given(st.lists(st.builds(Pick, st.integers(0, 5), st.none() | st.integers(1, 6)), min_size=1, max_size=6))
def test_the_plain_form_comes_back_in_any_game(picks):
    for verb in (Verb.ROLLED, Verb.CORRECTION):
        command = Command(verb, tuple(picks))
        assert USUAL.parse(plain_form(command, THEME), Expect.CHOICE) == command


@pytest.mark.parametrize("said", ["I like Hulk", "Hulk is strong", "keep two Hulks", "score Storm", "three"])
def test_other_words_about_heroes_are_no_call(said):
    command = REAL.parse_spoken(said, Expect.DICE)
    assert command is None or command.verb is not Verb.ROLLED


def test_at_a_choice_only_five_dice_or_a_counted_correction_is_a_call():
    assert REAL.parse_spoken("two Hulks", Expect.CHOICE).verb is not Verb.ROLLED
    assert REAL.parse_spoken("four Hulks and a Storm", Expect.CHOICE).verb is Verb.ROLLED
    assert REAL.parse_spoken("no, two Storms", Expect.CHOICE) == Command(Verb.CORRECTION, (Pick(1, 2),))
    assert USUAL.parse_spoken("four Hulks and a Storm", Expect.CHOICE).verb is Verb.KEEP


@pytest.mark.parametrize(("said", "count"), [("score 4 hulk", 4), ("score 0 hulk", 0), ("score Hulk for three", 3)])
def test_a_score_keeps_its_count_only_with_real_dice(said, count):
    assert REAL.parse(said, Expect.DICE).picks == (Pick(0, count),)
    assert USUAL.parse(said, Expect.CHOICE).picks == (Pick(0),)


@pytest.mark.parametrize(
    ("called", "fix", "mended"),
    [("HHS", Pick(1, 2), "HHSS"), ("HHW", Pick(1), "HHS"), ("HHHS*", Pick(1, 2), "SS"), ("HHHS*", Pick(0, 2), "S*HH")],
)
def test_a_correction_changes_a_count_or_the_last_hero(called, fix, mended):
    assert corrected(faces(called), (fix,)) == faces(mended)
