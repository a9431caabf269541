import tomllib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from voicegame.commands.clashes import clashing_names
from voicegame.commands.command import Clarity, Command, Pick, Verb
from voicegame.commands.moment import Expect
from voicegame.commands.notation import plain_form, plain_verb
from voicegame.commands.parser import Parser
from voicegame.commands.topics import Feeling, Topic
from voicegame.commands.wordings import HEROES_SLOT, NAME_SLOT, NUMBER_SLOT, PLAYER_SLOT, wordings
from voicegame.language import english
from voicegame.language.templates import expand
from voicegame.themes.loading import default_theme, theme_from_names
from voicegame.themes.theme import Hero, Theme

THEME = default_theme()
PARSER = Parser(THEME, ("Leo", "Maya"))
SENTENCES = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text(encoding="utf-8"))
NUMBERED = (Verb.HEADCOUNT, Verb.NUMBER, Verb.HOLD, Verb.FREE)
NEVER_ALONE = (
    Verb.COUNT,
    Verb.MORE_GAMES,
    Verb.MORE_MINUTES,
    Verb.EXPLAIN,
    Verb.FEEL,
    Verb.AVOID,
    Verb.LIKE,
    Verb.HOW_MANY,
)
NEVER_ALONE += (Verb.NAME_SEAT, Verb.SAY_LIKE, Verb.JOIN, Verb.DROP_OUT, Verb.PLAYERS, Verb.DELETE_PLAYER)

faces = st.integers(0, 5)
picks = st.lists(st.builds(Pick, faces, st.none() | st.integers(1, 5)), min_size=1, unique_by=lambda pick: pick.face)
commands = st.one_of(
    st.builds(Command, st.sampled_from([Verb.KEEP, Verb.REROLL]), picks.map(tuple)),
    st.builds(Command, st.sampled_from([Verb.SCORE, Verb.SPACES]), st.tuples(st.builds(Pick, faces))),
    st.builds(Command, st.sampled_from(NUMBERED), number=st.integers(1, 4)),
)


def theme_of(*names):
    return Theme(tuple(Hero(name, name + "s") for name in names))


def plain(text, expect=Expect.CHOICE):
    command = PARSER.parse_spoken(text, expect)
    return command and plain_form(command, THEME)


@pytest.mark.parametrize(
    ("expect", "wanted", "text"),
    [(each, wanted, text) for each in Expect for wanted, texts in SENTENCES[each].items() for text in texts],
)
def test_sentence_leads_to_its_command(expect, wanted, text):
    assert plain(text, expect) == wanted


@pytest.mark.parametrize("text", SENTENCES["nothing"])
def test_talk_is_no_command(text):
    assert plain(text) is None


def test_every_wording_leads_to_its_own_command():
    for wording in wordings().commands:
        text = " ".join(wording.words).replace(HEROES_SLOT, "the storms").replace(NUMBER_SLOT, "two")
        text = text.replace(PLAYER_SLOT, "maya").replace(NAME_SLOT, "sam")
        command = PARSER.parse(text, wording.only_at)
        assert command and command.verb is wording.command.verb, text


def test_no_near_miss_is_a_move():
    texts = [" ".join(words).replace(HEROES_SLOT, "hulk") for words in wordings().near_misses]
    assert {text: plain(text) for text in texts if plain(text)} == {"keep it": "keep", "oh no": "no"}


@pytest.mark.parametrize("expect", [*Expect, None])
def test_every_verb_is_its_own_plain_form(expect):
    for verb in set(Verb) - {Verb.REROLL, Verb.ROLLED, Verb.CORRECTION, *NUMBERED, *NEVER_ALONE}:
        if (verb, expect) != (Verb.ME, Expect.NUMBER):  # "how many players?" "Me."
            assert PARSER.parse(plain_verb(verb), expect) == Command(verb)


@given(commands, st.sampled_from(Expect), st.sampled_from([" ", "   ", ", ", "\t"]), st.sampled_from(["", "!", " ?."]))
def test_plain_forms_parse_however_they_are_typed(command, expect, space, end):
    assert PARSER.parse(" " + plain_form(command, THEME).upper().replace(" ", space) + end, expect) == command


ODD_NAMES = ["Mark", "Will", "May", "Robot", "Zoë", "O'Neil", "Agent 7", "R2-D2", "Mary", "Mary Jane", "小明", "🐶"]
ODD_NAMES += ["Um", "Bo", "Bob", "Bobs", "Big Big Dog", "The Flash", "Mr. T", "Two-Face", "Ro", "Kee", "Dad", "Mom"]


@given(st.lists(st.sampled_from(ODD_NAMES), min_size=6, max_size=6, unique=True), commands)
def test_plain_forms_parse_with_any_names(names, command):
    theme = theme_of(*names)
    assume(not clashing_names(theme))
    assert Parser(theme).parse(plain_form(command, theme), Expect.CHOICE) == command


def test_names_that_are_commands_or_each_other_clash():
    assert clashing_names(THEME) == []
    assert clashing_names(theme_of("Roll", "Two", "Mark", "Ann", "ANN!", "Will")) == ["Roll", "Two", "ANN!"]


def test_some_words_are_commands_only_when_typed():
    assert PARSER.parse("Oops!") == Command(Verb.UNDO)
    assert PARSER.parse_spoken("oops", Expect.CHOICE) is None


def test_only_a_name_by_itself_is_bare():
    assert [PARSER.parse(text).bare for text in ("Hulk!", "the Hulks", "keep Hulk")] == [True, True, False]


WORDS = [*sorted(wordings().words()), "hulk", "storms", "spider", "girl", "2", "#0", "#9", "²", "9" * 400]


@given(st.text(max_size=500) | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), st.sampled_from(Expect))
def test_whatever_parses_has_a_plain_form_that_means_the_same(text, expect):
    PARSER.unfinished(text)
    if wanted := plain(text, expect):
        assert plain(wanted, expect) == wanted


@given(st.sampled_from(["don't", "do not", "never", "please don't"]), commands)
def test_a_negated_command_is_none(negation, command):
    assert plain(f"{negation} {plain_form(command, THEME)}") is None


@pytest.mark.parametrize("topic", [*Topic, *Feeling])
def test_every_topic_has_a_plain_form(topic):
    command = Command(Verb.EXPLAIN if isinstance(topic, Topic) else Verb.FEEL, topic=topic)
    assert PARSER.parse_spoken(plain_form(command, THEME), None) == command


@given(st.lists(st.tuples(st.integers(1, 3), faces), min_size=1, max_size=4), st.sampled_from(["keep", "reroll"]))
def test_counts_of_one_hero_add_up(named, verb):
    sums = Counter(face for count, face in named for _ in range(count))
    typed = " ".join(f"{count} {THEME.heroes[face].id}" for count, face in named)
    spoken = " and ".join(english.heroes(THEME.heroes[face], count) for count, face in named)
    for text in (typed, spoken):
        assert {pick.face: pick.count for pick in PARSER.parse(f"{verb} {text}").picks} == sums


@given(st.permutations(range(5)), st.sampled_from(["roll the", "reroll", "get rid of"]), st.sampled_from(["and", ","]))
def test_keeping_one_hero_and_throwing_another_keeps_nothing_else(heroes, throw, link):
    kept, thrown = (THEME.heroes[face] for face in heroes[:2])
    assert plain(f"keep {kept.name} {link} {throw} {thrown.name}") == f"keep {kept.id}"
    assert plain(f"{throw} {thrown.name} {link} keep {kept.name}") == f"keep {kept.id}"


def test_a_look_that_fits_two_heroes_names_both():
    theme = Theme(
        tuple(replace(hero, looks=("green",) if face in (1, 3) else ()) for face, hero in enumerate(THEME.heroes))
    )
    assert Parser(theme).parse("score the green one").picks == (Pick(1, alike=(3,)),)


@pytest.mark.parametrize(
    ("text", "clarity"),
    [("keep Hulk", "CLEAR"), ("Hulk!", "LOOSE"), ("I want Hulk", "LOOSE"), ("roll the Hulk", "LOOSE"),
     ("roll a Hulk", "GUESSED"), ("keep green, mommy", "GUESSED")],
)  # fmt: skip
def test_a_command_knows_how_clear_its_words_were(text, clarity):
    assert PARSER.parse(text, Expect.CHOICE).clarity is Clarity[clarity]


@pytest.mark.parametrize("text", ["um", "I want", "keep the", "keep two", "keep Hulk and", "spider", "score Hulk, no"])
def test_a_start_is_unfinished(text):
    assert PARSER.unfinished(text)


@pytest.mark.parametrize("text", ["don't keep", "Hulk is", "pass the", "keep your"])
def test_talk_is_not_unfinished(text):
    assert not PARSER.unfinished(text)


def test_a_template_is_spelled_out():
    assert expand("<verb> [it]", {"verb": "a|b c"}) == [("a",), ("a", "it"), ("b", "c"), ("b", "c", "it")]


@pytest.mark.parametrize("expect", [Expect.ROLL, Expect.CHOICE, Expect.YES_NO])
@pytest.mark.parametrize(
    "text", ["no, don't roll the dice", "you can't roll yet", "I didn't roll", "wait, don't score Hulk"]
)
def test_a_guess_does_not_turn_a_refusal_into_the_move(text, expect):
    guess = PARSER.guess(text, expect)
    assert guess is None or guess.verb in (Verb.DONE, Verb.UNDO)


def test_a_name_wins_over_another_heros_look():
    theme = theme_from_names("Red,Blue,Green,Pink,White,Gold")
    assert "green" in theme.heroes[0].looks
    assert Parser(theme).parse("keep the green ones").picks == (Pick(2),)
