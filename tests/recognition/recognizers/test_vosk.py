"""Vosk's traps: it crashes on damaged files and empty grammars, and drops unknown words without a word."""

import shutil

import pytest

from rigs.speaking import vosk_folder
from tests.recognition.scenes import scene
from voicegame.commands.moment import Expect, Moment
from voicegame.commands.wordings import wordings
from voicegame.language.everyday import everyday_words
from voicegame.language.sound_alikes import childish, sound_alikes
from voicegame.problem import Problem
from voicegame.recognition.expecting.grammars import Grammars
from voicegame.recognition.expecting.vocabulary import Vocabulary
from voicegame.recognition.recognizers.interface import Grammar
from voicegame.recognition.recognizers.vosk import Vosk
from voicegame.themes.loading import default_theme, theme_from_names


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(vosk_folder(), tmp_path / "modèle")


def readings(model, grammar=None, text="Score Storm."):
    decoder = model.decoder(grammar or Grammar(["score storm", "roll"], [], []))
    decoder.feed(scene(text, after=0.2))
    return decoder.transcript().readings


@pytest.mark.parametrize("name", ["graph/HCLr.fst", "am/final.mdl", "ivector/final.ie"])
def test_a_truncated_file_is_a_problem(copy, name):
    (copy / name).write_bytes((copy / name).read_bytes()[:500_000])
    with pytest.raises(Problem, match="damaged"):
        Vosk(copy)


@pytest.mark.parametrize("kept", [0, 18, 50, 96])
def test_a_cut_list_of_symbols_is_a_problem_and_no_crash(copy, kept):
    (copy / "graph/disambig_tid.int").write_bytes((copy / "graph/disambig_tid.int").read_bytes()[:kept])
    with pytest.raises(Problem, match="damaged"):
        Vosk(copy)


def test_a_model_that_vosk_refuses_is_a_problem(copy):
    (copy / "conf/model.conf").write_text("--no-such-setting=1")
    with pytest.raises(Problem, match="not one that Vosk accepts"):
        Vosk(copy)


def test_a_folder_without_a_model_is_a_problem(tmp_path):
    with pytest.raises(Problem, match=r"has no am/final\.mdl"):
        Vosk(tmp_path)


def test_a_changed_model_in_a_folder_with_accents_loads(copy):
    with (copy / "conf/model.conf").open("a") as settings:
        settings.write("\n--min-active=100\n")
    assert readings(Vosk(copy))[0].text == "score storm"


def test_the_same_sound_is_always_read_alike(model):
    assert readings(model) == readings(model)


def test_a_recognizer_that_is_used_again_remembers_nothing(model):
    grammar = Grammar(["score storm", "roll"], [], [])
    first = readings(model, grammar)
    readings(model, grammar, "Roll.")
    model.decoder(grammar).feed(scene("Roll.", after=0))  # and this one is never finished
    readings(model, grammar, "Roll.")
    assert readings(model, grammar) == first


def test_an_empty_grammar_does_not_crash_vosk(model):
    assert {word for each in readings(model, Grammar([], [], [])) for word in each.text.split()} <= {"[unk]"}


def test_the_model_knows_every_usual_wording_and_everyday_word(model):
    usual = {word for each in wordings().commands if each.usual for word in each.words}
    vocabulary = Vocabulary(model, default_theme(), {})
    words = {word for each in usual | everyday_words() for word in vocabulary.as_heard(each).split() if word[0] != "{"}
    assert {word for word in words if not model.knows(word)} <= {
        "reroll",
        "yahtzees",
    }  # the first is heard as "re roll"


@pytest.mark.parametrize("expect", Expect)
def test_a_grammar_has_no_word_that_vosk_would_drop(model, expect):
    grammar = Grammars(Vocabulary(model, default_theme(), {})).at(
        Moment(expect, real_dice=True, seats=("Maya", "Zxqvy"), names=("Łucja", "Sam"), takes_name=True)
    )
    assert all(
        map(
            model.knows,
            {word for sentence in grammar.likely + grammar.seldom + grammar.other_talk for word in sentence.split()},
        )
    )


def test_habits_of_small_children_combine():
    assert {"G AO R", "K AO R"} <= childish("S K AO R", 1)
    assert "D AO M" in childish("S T AO R M", 2) - childish("S T AO R M", 1)


def test_sound_alikes_come_from_the_name(model):
    vocabulary = Vocabulary(model, theme_from_names("Ring,Star,Kate,Dad,Mom,Rex"), {})
    assert [vocabulary.meant(f"keep {word}") for word in ("wing", "star")] == [("keep ring", 1), ("keep star", 0)]


def test_a_sound_alike_never_takes_the_place_of_another_word():
    assert sound_alikes(["ring"], [], lambda word: word == "wing", {}) == {"wing": "ring"}
    assert sound_alikes(["ring"], ["wing"], lambda word: True, {}).keys().isdisjoint({"wing", "wyng"})
