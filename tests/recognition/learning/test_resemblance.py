"""The real recognizers, and a synthetic child who says "teep" for "keep" and "dorm" for "Storm"."""

from dataclasses import replace

import numpy as np
import pytest

from tests.recognition.scenes import CHILD, CHOICE, acted, scene, settled
from voicegame.commands.examples import Example
from voicegame.recognition.learning.imprints import distances

SAYINGS = {"keep hulk": "Teep hut!", "score captain-america": "Dore tappa metta!", "keep spider-girl": "Teep bida duh!"}


def example(listener, words, saying):
    (heard,) = settled(listener, scene(saying, pitch=CHILD))
    return Example(words, heard.manner.recall.imprint)


@pytest.fixture(scope="module")
def taught(listener):
    return replace(CHOICE, examples=tuple(example(listener, *each) for each in SAYINGS.items()))


def later(saying):
    return scene(saying, pitch=CHILD + 0.06)


def test_one_example_is_enough_and_what_it_brought_is_told(listener, taught):
    heard = [settled(listener, later(saying), taught)[0] for saying in SAYINGS.values()]
    assert [each.manner.recall.like for each in heard] == list(taught.examples)
    assert any(each.manner.recall.unaided is None for each in heard)
    assert [acted(listener, later(saying), taught) for saying in SAYINGS.values()] == [[words] for words in SAYINGS]


def test_a_name_carries_over_to_another_verb(listener, taught):
    before, after = (settled(listener, later("Teep tappa metta!"), moment)[0] for moment in (CHOICE, taught))
    assert acted(listener, later("Teep tappa metta!"), taught) == ["keep captain-america"]
    assert after.manner.recall.like.words == "score captain-america"
    assert after.manner.confidence > before.manner.confidence


def test_other_words_fare_as_before(listener, taught):
    heard = [acted(listener, later(words), taught) for words in ("Keep Storm!", "Teacup.", "I have a hat.")]
    assert heard == [["keep storm"], [], []]


def test_an_example_of_another_themes_hero_or_of_junk_counts_for_nothing(listener, taught):
    examples = replace(taught.examples[0], words="keep tiger"), Example("keep hulk", b"junk")
    assert settled(listener, later("Teep hut!"), replace(CHOICE, examples=examples))[0].manner.recall.like is None


def test_words_that_are_said_again_are_known_for_that(listener):
    heard = settled(listener, scene("Bibble dot.", 2.5, "Bibble dot.", 2.5, "Banana.", pitch=CHILD))
    assert [each.manner.recall.again for each in heard] == [False, True, False]


def test_warping_to_many_at_once_is_warping_to_each():
    def warped(one, other):
        totals = np.full((len(one) + 1, len(other) + 1), np.inf)
        totals[0, 0] = 0
        for row, column in np.ndindex(len(one), len(other)):
            cost = (1 - one[row] @ other[column]) ** 2
            ways = totals[row, column] + cost, totals[row + 1, column], totals[row, column + 1]
            totals[row + 1, column + 1] = min(ways) + cost
        return np.sqrt(totals[-1, -1] / (len(one) + len(other)))

    chance = np.random.default_rng(1)
    rows, *others = (chance.uniform(0, 0.5, (length, 4)).astype(np.float32) for length in (7, 1, 5, 12))
    assert distances(rows, others) == pytest.approx([warped(rows, other) for other in others], rel=1e-4)
