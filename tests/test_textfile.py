import os

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from voicegame.problem import Problem
from voicegame.textfile import MOST_KILOBYTES, excerpt, items, known_key, lines_of, quoted, read_lines, unquoted

AWKWARD_TEXT = st.text() | st.text(" \t\n\"'\\#:=,;[]a1\u201c\u201d\u2019\u00a0\u0301\u200b")


@pytest.mark.parametrize(
    ("row", "key", "value"),
    [
        ("speed: 3", "speed", "3"),
        ("speed=3 # quick", "speed", "3"),
        ("speed: 3 #quick", "speed", "3"),
        ("mic: USB Audio #2", "mic", "USB Audio #2"),
        ("mic: PCH: ALC (hw:0,0)", "mic", "PCH: ALC (hw:0,0)"),
        ('mic: "a # b"  # mine', "mic", '"a # b"'),
        ('"Agent: X"', None, '"Agent: X"'),
        ("  #1 speed: 3", None, ""),
    ],
)
def test_a_line_has_a_key_a_value_and_a_comment(row, key, value):
    [line] = lines_of(row)
    assert (line.key, line.value, line.text) == (key, value, row)


@pytest.mark.parametrize("value", ["a, b c", "a;b c;", "\u2018a\u2019, \u201cb c\u201d", '["a", "b c"]'])
def test_lists_are_read_however_they_are_punctuated(value):
    assert items(value) == ["a", "b c"]


@given(st.lists(AWKWARD_TEXT, max_size=3))
@example(["", "a\\", "b ", "\u0301", "x\udc80", "a   b"])
def test_any_texts_survive_quoting(texts):
    [line] = lines_of(f"key: {', '.join(map(quoted, texts))}  # note".encode().decode())
    assert items(line.value) == texts
    assert [unquoted(lines_of(f"key: {quoted(text)}")[0].value) for text in texts] == texts


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"{\\rtf1\\ansi Lion}", "rich text"),
        (b"PK\x03\x04" + bytes(100_000), "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Word"),
        (b"%PDF-1.7", "PDF"),
        (b"one\r\ntwo\r\n\x81\x8d", "is not text in UTF-8, UTF-16 or Windows-1252"),
        (b"one\ntwo\x01", "line 2: this is not text"),
        ("one\ntwo".encode("utf-16")[:-1], "this is not text"),
        ("one\ntwo".encode("utf-16-le"), "line 1: this is not text"),
        (bytes(64), "line 1: this is not text"),
        (b"#" * (MOST_KILOBYTES * 1024 + 1), "larger than 64 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_small_text_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "file.txt"
    path.write_bytes(content)
    with pytest.raises(Problem, match=rf"file\.txt.*{cause}"):
        read_lines(path)


ANY_NAMES = st.sampled_from(["Ян", "Маша", "Łucja", "小明", "🦄", "Daddy", "Rex", "مریم", "Zoë", "Ελένη", "Al"])
WESTERN_NAMES = st.sampled_from(
    ["Zoë", "Þór", "Hélène", "Iñigo", "O\u2019Neil", "Åsa", "Strauß", "Rex", "João", "Søren"]
)


@given(
    st.tuples(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]), st.lists(ANY_NAMES))
    | st.tuples(st.just("cp1252"), st.lists(WESTERN_NAMES)),
    st.sampled_from(["\n", "\r\n"]),
)
def test_a_short_list_of_names_is_read_rightly_in_each_promised_encoding(tmp_path_factory, saved, line_break):
    encoding, names = saved
    path = tmp_path_factory.getbasetemp() / "names.txt"
    path.write_bytes(line_break.join([*names, "wild: Cat"]).encode(encoding))
    lines = read_lines(path)
    assert [line.value for line in lines] == [*names, "Cat"]


@pytest.mark.parametrize("unit", ["#", " ", '\\"', '"', "a,"])
def test_a_file_at_the_limit_is_read(tmp_path, unit):
    path = tmp_path / "file.txt"
    path.write_text(unit * (MOST_KILOBYTES * 1024 // len(unit)))
    assert len(read_lines(path)) == 1


def test_a_folder_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(Problem, match="is a folder"):
        read_lines(tmp_path)
    with pytest.raises(Problem, match="can't be read"):
        read_lines(tmp_path / "missing")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such pipes")
def test_a_pipe_is_refused_without_waiting_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Problem, match="pipe"):
        read_lines(tmp_path / "pipe")


def test_a_misspelled_key_gets_the_nearest():
    assert known_key("Nick-Name", ["nicknames", "plural"]) == "nicknames"
    with pytest.raises(Problem, match='Did you mean "plural"'):
        known_key("plurel", ["nicknames", "plural"])
    with pytest.raises(Problem, match="one of: nicknames, plural"):
        known_key("colour", ["nicknames", "plural"])


def test_an_excerpt_is_short_and_cannot_steer_the_terminal():
    assert excerpt("\x1b[2J" + "a" * 100) == '"?[2J' + "a" * 36 + '..."'
