"""The game with either recognizer alone, and with names that Vosk has no word for."""

import shutil

import pytest

from rigs.speaking import moonshine, vosk
from tests.recognition.scenes import CHILD, CHOICE, RATE, THEME, acted, scene, settled, timeline
from voicegame.commands.moment import Expect, Moment
from voicegame.downloads.models import moonshine_folder
from voicegame.problem import Problem
from voicegame.recognition.expecting.names import check_names
from voicegame.recognition.listener import Listener
from voicegame.recognition.outcomes import Began, Firm, Leaning, Settled
from voicegame.recognition.recognizers import loading
from voicegame.recognition.recognizers.interface import Recognizers
from voicegame.themes.loading import theme_from_names

OUR_OWN = theme_from_names("Abuela,Meemaw,Eevee,Snorlax,Jigglypuff,Totoro")


@pytest.fixture(scope="module", params=[vosk, moonshine])
def recognizers(request):
    return Recognizers(request.param())


@pytest.fixture(scope="module")
def alone(recognizers):
    return Listener(recognizers, THEME)


@pytest.mark.parametrize(
    ("moment", "parts", "command"),
    [
        (Moment(Expect.ROLL), ["Roll the dice!"], "roll"),
        (Moment(Expect.YES_NO), ["Yes."], "yes"),
        (Moment(Expect.NUMBER), ["Three."], "3"),
        (CHOICE, ["Keep the Wolverines.", 1.0, "It is raining outside."], "keep wolverine"),
        (CHOICE, ["Score,", 1.2, "Spider-Girl."], "score spider-girl"),
        (CHOICE, ["Keep Captain America and Storm."], "keep captain-america storm"),
        (
            Moment(Expect.DICE, real_dice=True),
            ["Three Wolverines,", 0.8, "and two Storms."],
            "rolled 3 wolverine 2 storm",
        ),
    ],
)
def test_either_hears_the_whole_game(alone, moment, parts, command):
    assert acted(alone, scene(*parts, pitch=CHILD), moment) == [command]


def test_either_hears_a_name(alone):
    (heard,) = settled(alone, scene("My name is Jessica."), Moment(Expect.NUMBER, takes_name=True))
    assert [name.lower() for name in heard.command.names] == ["jessica"]


def test_either_leans_before_it_settles(alone):
    sound = scene("Score Wolverine.", after=1.0)
    times, outcomes = zip(*timeline(alone, sound), strict=True)
    assert list(map(type, outcomes)) == [Began, Leaning, Firm, Settled]
    assert times[1] - (len(sound) / RATE - 1.0) < 0.3


def test_either_hears_heroes_that_vosk_has_no_word_for(recognizers):
    listener = Listener(recognizers, OUR_OWN)
    moves = [(f"{verb} {hero.name}!", f"{verb} {hero.id}") for hero in OUR_OWN.heroes[:5] for verb in ("keep", "score")]
    missed = [text for text, command in moves if acted(listener, scene(text), theme=OUR_OWN) != [command]]
    assert len(missed) <= 2, missed


def test_a_hero_is_heard_as_the_family_has_spelled_it_for_the_narrator(recognizers):
    theme = theme_from_names("Caoilfhionn,Daddy,Rabbit,Grandma,Peter,Robin")
    listener = Listener(recognizers, theme, say_like={"Caoilfhionn": "Keelin"})
    assert acted(listener, scene("Score Keelin!"), theme=theme) == ["score caoilfhionn"]


def test_only_names_that_sound_the_same_or_cannot_be_said_are_refused():
    check_names(OUR_OWN)
    with pytest.raises(Problem, match=r"'Jon' and 'John' sound the same.*Little John"):
        check_names(theme_from_names("Jon,John,Rex,Dad,Mom,Sam"))
    with pytest.raises(Problem, match="nickname"):
        check_names(theme_from_names("奶奶,John,Rex,Dad,Mom,Sam"))


def test_a_damaged_vosk_leaves_moonshine(tmp_path):
    moonshine()
    told = []
    assert loading.load_recognizers(str(tmp_path), told.append).main.name == "moonshine"
    assert len(told) == 1 and "not a small Vosk model" in told[0]


def test_a_damaged_moonshine_leaves_vosk(tmp_path, monkeypatch):
    vosk(), moonshine()
    folder, told = shutil.copytree(moonshine_folder(fetch=False), tmp_path / "copy"), []
    (folder / "encoder_model.ort").write_bytes(bytes(1000))
    monkeypatch.setattr(loading, "moonshine_folder", lambda fetch: folder)
    recognizers = loading.load_recognizers(None, told.append)
    assert (recognizers.main.name, recognizers.second) == ("vosk", None)
    assert len(told) == 1 and "damaged" in told[0]
    with pytest.raises(Problem, match=r"Vosk model.*Moonshine"):
        loading.load_recognizers(str(tmp_path))
