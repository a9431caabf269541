import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.synthesis.wording import MOST_LETTERS, speakable


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ('"Keep Hulk", or "score Spider-Girl"?', "Keep Hulk, or score Spider-Girl?"),
        ("Tom & Zoë\N{RIGHT SINGLE QUOTATION MARK}s turn", "Tom and Zoë's turn"),
        ("Keeping Storms… another!", "Keeping Storms, another!"),
        ("<b>Maya</b> [[rate 900]]", "b Maya b rate 900"),
        ("\N{FULLWIDTH LESS-THAN SIGN}break\N{FULLWIDTH GREATER-THAN SIGN}", "break"),
        ("...!", ""),
        ("Keep Dr. Strange, or Ms. Marvel?", "Keep Doctor Strange, or Miz Marvel?"),
        ("Nguyễn, Łucja and José", "Nguyen, Lucja and José"),
        ("小明, your turn! Well done, Маша.", "your turn! Well done."),
    ],
)
def test_text_is_made_plain(text, spoken):
    assert speakable(text) == spoken


@given(st.text() | st.text("<>[]&\\/\x01 a."))
def test_nothing_that_a_synthesizer_obeys_gets_through(text):
    spoken = speakable(text)
    assert not set(spoken) & set("<>[]&\\/") and spoken.isprintable()


def test_a_long_text_is_cut_even_when_it_grows():
    assert len(speakable("a&" * 1_000_000)) == MOST_LETTERS
