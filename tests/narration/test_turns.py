"""How a roll, a score and an ending sound."""

import pytest

from tests.dialogue.family import Family, cues_of, facts_of, invited
from voicegame.dialogue.facts.scores import Comeback
from voicegame.family.player import Help, Player
from voicegame.family.roster import Roster
from voicegame.family.settings import Settings
from voicegame.narration.cues import Say, Sound, Step
from voicegame.themes.loading import load_theme

BRIEF = Settings(less_talking=True)
HEROES = ["hulk", "storm", "wolverine", "captain-america", "spider-girl"]


@pytest.mark.parametrize(
    ("dice", "ending"),
    [
        ("HHHHS", 'Four Hulks, Storm! "Roll the last one again", or "score Hulk"?'),
        ("***HC", 'can join Hulk or Captain America and make four. "Keep Captain America", or "keep Hulk"?'),
        ("HSWCG", 'Everybody\'s here: a team! Say "score team".'),
        ("*****", 'Spider-Man Yahtzee! Pick any hero that you still need. "Score Storm", or "score Hulk"?'),
        ("SSHW*", 'can join Storm and make three, or join Hulk and make two. "Keep Hulk", or "keep Storm"?'),
        ("SSSHW", 'Three Storms, Hulk, Wolverine! "Score Storm", or "roll again"?'),
    ],
)
def test_a_first_roll(dice, ending):
    assert Family(2, dice).say("roll").endswith(ending)


def test_a_second_roll_names_the_hero_with_the_number():
    told = Family(2, "HHSWC" + "HHS").say("roll", "keep hulk")
    assert told.startswith("Keeping Hulks. Two more Hulks! Four Hulks!")


def test_other_new_dice_are_named_when_they_catch_up():
    assert "Two Storms, Wolverine! Still two Hulks." in Family(2, "HHSWC" + "SSW").say("roll", "keep hulk")


def test_a_slide_is_never_told_without_its_reason():
    family = Family(3, "SSSSH" * 3)
    assert "Red is on four, so Storm is worth three." in family.say("roll", "score storm", "roll")
    assert "Four is taken, so slide to three. One, two, three!" in family.say("score storm")
    assert "four Storms, worth two" in family.say("roll")


def test_wilds_with_nobody_to_join_are_kept_by_their_own_name():
    family = Family(1, "HHHHH" + "HHH**")
    told = family.say("roll", "score hulk", "roll")
    assert "already scored Hulk" in told
    assert invited(told) == ["keep two Spider-Mans"]
    assert family.say("keep two Spider-Mans").startswith("Keeping two Spider-Mans.")


def test_a_missed_fifth_is_a_near_miss():
    assert "Close! Still four Hulks." in Family(1, "HHHHS" + "SW").say("roll", "roll", "roll")


@pytest.mark.parametrize("settings", [Settings(), BRIEF])
@pytest.mark.parametrize(("dice", "rolls"), [("HHHHH", 1), ("HH*H*", 1), ("*****", 1), ("HHHHS" + "S" + "H", 3)])
def test_five_of_a_kind_gets_the_word_the_fanfare_and_the_confetti(dice, rolls, settings):
    family = Family(2, dice, settings=settings)
    assert "Yahtzee!" in family.say(*["roll"] * rolls)
    cues = cues_of(family.reply)
    assert "yahtzee" in {cue.name for cue in cues if isinstance(cue, Sound)} & {
        cue.kind for cue in cues if isinstance(cue, Step)
    }


def test_five_of_a_spent_hero_get_no_fanfare():
    family = Family(1, "HHHHH" * 2)
    assert "already scored Hulk" in family.say("roll", "score hulk", "roll")
    assert "yahtzee" not in {cue.name for cue in cues_of(family.reply) if isinstance(cue, Sound)}


def test_another_theme_has_its_own_wild_and_general_lines():
    theme = load_theme("animals")
    family = Family(1, "*****", theme=theme)
    assert f"{theme.wild.name} Yahtzee!" in family.say("roll")
    assert family.say(f"score {theme.heroes[0].id}").startswith(f"{theme.heroes[0].name} ")
    assert "stomps" not in family.text
    assert Family(1, "*****").say("roll", "score hulk").startswith("Hulk stomps along!")


def test_with_less_talking_there_is_still_a_count_and_a_choice():
    family = Family(2, "SSHW*" + "HW", settings=BRIEF)
    assert family.say("roll") == 'Three Storms, or two Hulks. "Hulk" or "Storm"?'
    assert family.say("storm") == 'Three Storms. "Score" or "roll"?'
    family.say("score")
    assert family.game.total(0) == 3


@pytest.mark.parametrize(("amount", "choices"), [(Help.LESS, 0), (Help.MORE, 1), (Help.USUAL, 2)])
def test_each_player_gets_their_own_amount_of_help(amount, choices):
    family = Family(2, "SSHW*" * 2, settings=Settings(roster=Roster((Player("Red", help=amount),))))
    assert len(invited(family.say("roll"))) == choices
    assert "three" in family.text
    assert invited(family.say("hint")) == ["keep Storm"]
    assert len(invited(family.say("score storm", "roll"))) == 2


def played(*counts, then=""):
    """Two players score the heroes in order, with so many dice each."""
    dice = "".join((me := "HSWCG"[at // 2]) * n + "HSWCG".replace(me, "")[: 5 - n] for at, n in enumerate(counts))
    family = Family(2, dice + then)
    for at in range(len(counts)):
        family.say("roll", f"score {HEROES[at // 2]}")
    return family


def test_coming_from_well_behind_is_a_comeback_and_just_moving_first_is_not():
    assert facts_of(played(4, 2, 2, 5).reply, Comeback) == [Comeback(1)]
    assert not any(facts_of(reply, Comeback) for reply in played(4, 3, 3, 5, 4, 3).replies)


def test_the_ending_is_short_and_the_fanfare_waits_for_the_winners_name():
    family = played(2, 5, 2, 5, 2, 5, 2, 4, 2)
    assert len(family.text.split("That's the end!")[1].split()) < 40
    assert "nineteen spaces! You got a Yahtzee! Red has ten spaces. You kept on trying!" in family.text
    cues = cues_of(family.reply)
    assert cues.index(Say("Blue wins, with nineteen spaces!")) < cues.index(Step("win", 1))
    assert "Red" in family.text.split("Blue wins")[1]


def test_a_tiebreak_says_what_decided_it():
    family = played(2, 3, 2, 3, 2, 3, 2, 1, 2, then="*HHHH" + "***HH")
    assert "Red and Blue have ten spaces each" in family.text
    assert "Three Spider-Mans are more than one. So Blue wins!" in family.say("roll", "roll")


def test_a_name_is_never_taken_for_a_template():
    assert "{wild}" in Family(2, names=("{wild}", "%s")).text
