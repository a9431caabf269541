"""Whatever the wording, a fact's numbers and names are in its words."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.dialogue.random_games import exchanges
from voicegame.dialogue.facts import hints, rolls, scores
from voicegame.dialogue.facts.hints import Why
from voicegame.family.player import Player
from voicegame.family.roster import Roster
from voicegame.language.messages import FRESH_GAMES
from voicegame.narration.cues import Count
from voicegame.narration.narrate import narrate, sentences
from voicegame.rules.dice import WILD

UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
TENS = [f"{ten}-{unit}".removesuffix("-zero") for ten in ("twenty", "thirty", "forty", "fifty") for unit in UNITS]
VALUES = {word: value for value, word in enumerate(UNITS + TEENS + TENS)} | {"no": 0, "none": 0, "nothing": 0}
NUMBER = rf"\b({'|'.join(sorted(VALUES, key=len, reverse=True))})\b"
WITH_SPACES = (Why.NOT_ENOUGH_TO_WIN, Why.WINS, Why.TOP_OF_THE_ROW, Why.MOST_SPACES, Why.PLENTY)


def of_tallies(*tallies, with_worth=True):
    """Numbers, and the faces to be named."""
    numbers = [tally.count for tally in tallies] + [tally.worth for tally in tallies if with_worth and tally.slides]
    return numbers, [tally.hero for tally in tallies]


def threw(fact, told):
    new = [face for at, face in enumerate(fact.rolled.dice) if at not in fact.rolled.kept]
    thrown = Counter(face for face in new if face not in fact.passed_over)
    return ([], []) if told.brief else ([count for count in thrown.values() if count > 1], list(thrown))


def wilds_join(fact, _):
    numbers, faces = of_tallies(fact.tallies[0], with_worth=fact.with_worth)
    fewer, other = of_tallies(*filter(None, [fact.next_best]), with_worth=False)
    return numbers + fewer, faces + other + [tally.hero for tally in fact.tallies]


def token_placed(fact, _):
    scored = fact.scored
    counted = fact.counted and scored.points
    slid = [scored.reached] * (0 < scored.points < scored.reached)
    return [*slid, *(range(1, scored.points + 1) if counted else [scored.points])], [scored.hero]


def running_total(fact, told):
    counts_on = fact.counted and 0 < fact.gained < fact.total
    if told.match.table.game.rules.together or (fact.counted and 0 < fact.gained == fact.total):
        return [], []  # the token's own count was the total
    return list(range(fact.total - fact.gained, fact.total + 1)) if counts_on else [fact.total], []


def because(fact, _):
    if fact.why in (Why.MOST, Why.AS_MANY_AS_ANY):
        return of_tallies(fact.tally, with_worth=False)
    return [fact.tally.worth] if fact.why in WITH_SPACES else [], [] if fact.rival is None else [fact.rival]


def result(fact, _):
    totals = fact.over.totals
    return [] if totals.count(max(totals)) > 1 else list(set(totals)), []


TO_BE_SAID = {
    rolls.Threw: threw,
    rolls.Yahtzee: lambda f, told: ([], [] if told.match.lineup.is_robot(f.player) else [f.face]),
    rolls.HeroCount: lambda f, _: of_tallies(f.tally, with_worth=f.with_worth),
    rolls.WildsJoin: wilds_join,
    rolls.WildsStandIn: lambda f, _: of_tallies(*f.tallies),
    rolls.Counts: lambda f, _: of_tallies(*f.tallies),
    rolls.Slides: lambda f, _: of_tallies(f.tally),
    rolls.OnlyScore: lambda f, _: of_tallies(f.tally, with_worth=False),
    scores.TokenPlaced: token_placed,
    scores.TeamTaken: lambda f, _: ([f.team.points], []),
    scores.RunningTotal: running_total,
    scores.Tie: lambda f, told: ([] if f.again else [told.match.table.game.total(f.players[0])], []),
    scores.TiebreakThrow: lambda f, _: ([f.thrown.dice.count(WILD)], [WILD]),
    scores.TiebreakDecided: lambda f, _: ([f.most, f.next_most], [WILD]),
    scores.Finale: result,
    hints.Because: because,
}


def in_each_game(told):
    for games in range(FRESH_GAMES):
        roster = Roster((Player(told.match.lineup.name(0), games=games),))
        yield " ".join(sentences(narrate([replace(told, settings=replace(told.settings, roster=roster))]))).lower()


@pytest.mark.parametrize("kind", TO_BE_SAID, ids=lambda kind: kind.__name__)
def test_a_facts_numbers_and_heroes_are_in_its_words(kind, runs):
    statements = [s for each in exchanges(runs(56, 2000)) for s in each.reply.statements if isinstance(s.fact, kind)]
    assert statements, "the games never brought it up"
    for told in statements:
        numbers, faces = TO_BE_SAID[kind](told.fact, told)
        for text in in_each_game(told):
            assert Counter(numbers) <= Counter(VALUES[word] for word in re.findall(NUMBER, text)), (told.fact, text)
            for hero in (told.theme.heroes[face] for face in faces):
                assert hero.name.lower() in text or hero.plural.lower() in text, (told.fact, text)


def test_a_number_agrees_with_its_noun_and_a_count_goes_up_by_ones(runs):
    for exchange in exchanges(runs(56, 2000)):
        cues, heroes = narrate(exchange.reply.statements), exchange.reply.conversation.theme.heroes
        forms = [(hero.name.lower(), hero.plural.lower()) for hero in heroes] + [("space", "spaces"), ("roll", "rolls")]
        text = " ".join(sentences(cues)).lower()
        for one, many in (pair for pair in forms if pair[0] != pair[1]):
            assert not re.search(rf"(?<!-)\bone {many}\b|\b(two|three|four|five) {one}(?![\w-])", text), text
        for count in (cue for cue in cues if isinstance(cue, Count)):
            numbers = [VALUES[beat.word] for beat in count.beats]
            assert numbers == [beat.step.number for beat in count.beats] == list(range(numbers[0], numbers[-1] + 1))
