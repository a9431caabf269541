"""Whole games, in which every sentence is held against the board."""

import random
import re

import pytest

from tests.dialogue.family import Family, cues_of, invited, words_of
from voicegame.commands.command import MOVES
from voicegame.dialogue.inputs import Silence
from voicegame.dialogue.respond import respond
from voicegame.family.settings import Settings
from voicegame.narration.cues import Count
from voicegame.rules.dice import WILD
from voicegame.rules.events import GameOver, Rolled, Scored, TeamScored, TiebreakRolled
from voicegame.themes.loading import default_theme, load_theme

UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
TENS = [f"{ten}-{unit}".removesuffix("-zero") for ten in ("twenty", "thirty", "forty", "fifty") for unit in UNITS]
VALUES = {word: value for value, word in enumerate(UNITS + TEENS + TENS)} | {"a": 1, "an": 1, "no": 0, "nothing": 0}
NUMBER = rf"\b({'|'.join(sorted(VALUES, key=len, reverse=True))})\b"
TABLES = [(1, False), (1, True), (2, False), (3, False), (4, False)]
ASIDES = ["hint", "dice", "scores", "card", "spaces", "help", "yes", "undo", "banana", "keep spider-man", "roll all"]


def hero_counts(text, theme):
    """Each "three Storms, worth two" as (face, 3, 2), having checked its plural."""
    forms = {form.lower(): face for face, hero in enumerate(theme.heroes) for form in (hero.name, hero.plural)}
    names = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    for number, name, worth in re.findall(rf"{NUMBER} ({names})\b(?:, worth {NUMBER})?", text.lower()):
        hero = theme.heroes[forms[name]]
        assert VALUES[number] == 0 or name == (hero.name if VALUES[number] == 1 else hero.plural).lower(), text
        yield forms[name], VALUES[number], VALUES[worth] if worth else None


def landing(game, hero, reached):
    taken = {token.space for token in game.tokens if token.hero == hero}
    return max((space for space in range(1, reached + 1) if space not in taken), default=0)


def check_roll(reply, rolled, before):
    texts = [cue.text for cue in cues_of(reply) if hasattr(cue, "text")]
    robot = reply.match.lineup.is_robot(rolled.player)
    if not (robot or reply.brief):
        thrown = [face for at, face in enumerate(rolled.dice) if at not in rolled.kept]
        listing = texts[rolled.roll > 1]
        told = [face for face, number, _ in hero_counts(listing, reply.conversation.theme) for _ in range(number)]
        assert sorted(told or [WILD]) in (sorted(thrown), sorted(face for face in thrown if face != WILD)), listing
        assert (reply.conversation.theme.wild.name in listing) == (WILD in thrown), listing
    for text in texts:
        if short := re.fullmatch(
            rf"(?:that's|still|wow,|hooray,)(?: all)? {NUMBER}(?:, worth {NUMBER})?[.!]", text.lower()
        ):
            hero = next(rolled.dice[at] for at in rolled.kept if rolled.dice[at] != WILD) if rolled.kept else None
            if reply.game.rolls:
                number = rolled.dice.count(hero) + rolled.dice.count(WILD)
                assert (VALUES[short[1]], VALUES[short[2] or short[1]]) == (number, landing(before, hero, number))
        if "hat's" in text or " can be " in text:
            for hero, number, worth in hero_counts(text, reply.conversation.theme):
                assert number == rolled.dice.count(hero) + rolled.dice.count(WILD), text
                told_apart = rf"(is worth|slide to) {UNITS[landing(before, hero, number)]}\b"
                said_apart = re.search(told_apart, " ".join(texts))
                assert said_apart or (number if worth is None else worth) == landing(before, hero, number), texts


def check_score(reply, scored):
    total = reply.game.total(scored.player)
    counts = [[VALUES[beat.word] for beat in cue.beats] for cue in cues_of(reply) if isinstance(cue, Count)]
    told_briefly = reply.brief or reply.match.lineup.is_robot(scored.player)
    if isinstance(scored, Scored) and scored.points and not told_briefly:
        assert counts[0] == list(range(1, scored.points + 1))
    if not reply.game.over:
        assert VALUES[re.findall(rf"{NUMBER} spaces?\b", words_of(reply).lower())[0]] == total
    if had := re.search(rf"you had {NUMBER}", words_of(reply).lower()):
        assert counts[-1] == list(range(VALUES[had[1]] + 1, total + 1))
        assert VALUES[had[1]] == total - scored.points


def check_numbers(reply, before):
    text = words_of(reply).lower()
    for number, plural in re.findall(rf"{NUMBER} (?:space|roll|token|player)(s?)\b(?! (?:is|are))", text):
        assert (VALUES[number] != 1) == bool(plural) or number == "no", text
    list(hero_counts(text, reply.conversation.theme))
    for event in reply.events:
        if isinstance(event, Rolled):
            check_roll(reply, event, before)
        elif isinstance(event, Scored | TeamScored):
            check_score(reply, event)
        elif isinstance(event, TiebreakRolled):
            assert next(hero_counts(text, reply.conversation.theme))[:2] == (WILD, event.dice.count(WILD))
        elif isinstance(event, GameOver):
            told = re.findall(rf"(\w+) (?:wins, with|got) {NUMBER} space", text)
            names = (
                ["you"]
                if len(event.totals) == 1
                else [reply.match.lineup.name(n).lower() for n in range(len(event.totals))]
            )
            assert {name: VALUES[number] for name, number in told} == dict(zip(names, event.totals, strict=True))


def check_invitations(family):
    for words in invited(family.text):
        heard = family.input_for(words, spoken=True)
        assert heard.command, f"{words!r} is not understood"
        answer = respond(family.conversation, heard)
        assert not answer.ignored, words
        if heard.command.verb in MOVES:
            assert answer.events, f"{words!r} is refused after {family.text!r}: {words_of(answer)}"


def play_and_check(family, chance):
    while not family.over:
        check_invitations(family)
        seen, before, luck = len(family.replies), family.game, chance.random()
        if luck < 0.03 and family.conversation.trouble.silences < 2:
            family.give(Silence())
        else:
            moves = invited(family.text)[-2:]
            family.say(chance.choice(ASIDES if luck < 0.2 else [move for move in moves if move not in AWAY] or ["no"]))
        for reply in family.replies[seen:]:
            check_numbers(reply, before)
            before = reply.game


AWAY = ("how do I play", "quit", "pause the game")


@pytest.mark.parametrize(("people", "robot"), TABLES)
def test_every_offer_is_legal_and_every_number_is_true(people, robot, runs):
    for seed in range(runs(16, 1000)):
        chance = random.Random(seed)
        weights = chance.choice([[1] * 6, [1] * 6, [1, 1, 1, 1, 1, 6], [9, 1, 1, 1, 1, 0.3]])  # for the rare rules
        family = Family(
            people,
            "".join(chance.choices("HSWCG*", weights, k=300)),
            seed,
            robot,
            Settings(less_talking=seed % 4 == 3, clever_robot=seed % 2 == 1, equal_turns=seed % 3 == 1),
            theme=load_theme("animals") if seed % 5 == 4 else default_theme(),
        )
        play_and_check(family, chance)


def test_what_is_invited_outside_a_turn_works_too():
    family = Family()
    for line in ("help", "how do I play", "one", "yes", "pause", "resume", "screen reader on", "quit", "no"):
        check_invitations(family)
        family.say(line)
    family.finish()
    check_invitations(family)


CHILDREN = {
    "repeats the last choice": lambda text, chance: (invited(text) or ["yes"])[-1],
    "says only yes": lambda text, chance: "yes",
    "says roll and yes": lambda text, chance: chance.choice(["roll", "roll", "yes"]),
}


@pytest.mark.parametrize("child", CHILDREN)
@pytest.mark.parametrize(("people", "robot"), [(None, False), *TABLES])
def test_a_child_with_few_words_finishes_every_game(child, people, robot, runs):
    for seed in range(runs(3, 200)):
        family = Family(people, seed=seed, robot=robot, settings=Settings(less_talking=seed % 3 == 2))
        chance = random.Random(seed)
        for _ in range(1500):
            if not family.over:
                family.say(CHILDREN[child](family.text, chance), spoken=True)
        assert family.over


def test_a_slide_is_explained_in_full_once_and_briefly_afterwards():
    family = Family(3, "SSSSH" * 3)
    assert "Red is on four, so Storm is worth three." in family.say("roll", "score storm", "roll")
    assert "Four is taken, so slide to three. One, two, three!" in family.say("score storm")
    assert "four Storms, worth two" in family.say("roll")


def test_the_wild_is_told_as_what_it_can_be():
    assert "Spider-Man is wild, so that's four Storms, or two Hulks." in Family(1, "SSS*H").say("roll", "repeat")


def test_a_hint_gives_every_score_a_reason_and_the_best_move():
    hint = Family(1, "SSS*H").say("roll", "hint")
    assert "four Storms, or two Hulks. Any other hero that you need is worth one" in hint
    assert hint.endswith('Another roll could bring more. Say "keep Storm".')


def test_a_name_is_never_taken_for_a_template():
    assert "{wild}" in Family(2, names=("{wild}", "%s")).text


def test_a_hero_who_is_on_no_die_is_put_down_to_the_wild_and_a_spent_one_is_explained():
    family = Family(1, "HHHHH" + "HHHH*")
    told = family.say("roll", "score hulk", "roll")
    assert "You've already scored Hulk. " in told
    assert family.say("keep storm").startswith("Keeping Spider-Man.")
