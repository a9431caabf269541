import pytest

from voicegame.language.sentences import sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Keep Dr. Strange. Red, your turn!", ["Keep Doctor Strange.", "Red, your turn!"]),
        ("Two Mrs. Claus, and a St. Bernard!", ["Two Missus Claus, and a Saint Bernard!"]),
        ("Score Mr. T, or Sgt.Rock?", ["Score Mister T, or Sergeant Rock?"]),
        ("J. R. Ewing wins!", ["J R Ewing wins!"]),
        ("Keep M.O.D.O.K., or E.T.?", ["Keep M-O-D-O-K, or E-T?"]),
        ("Bowser Jr. is wild. It's Bowser Jr.'s turn.", ["Bowser Junior is wild.", "It's Bowser Junior's turn."]),
        ("This is Yahtzee Jr. Who's playing?", ["This is Yahtzee Junior.", "Who's playing?"]),
        ("Wham! is wild. So am I. Roll?", ["Wham is wild.", "So am I.", "Roll?"]),
        ('Hooray! Say "roll".', ["Hooray!", 'Say "roll".']),
    ],
)
def test_only_the_end_of_a_sentence_ends_one(text, expected):
    assert sentences(text) == expected
