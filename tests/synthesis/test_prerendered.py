from voicegame.synthesis import prerendered


def test_a_line_that_came_with_the_game_is_not_rendered_again(cache, open_speech, tmp_path, monkeypatch):
    monkeypatch.setattr(prerendered, "FOLDER", tmp_path)
    prerendered.line_file(tmp_path, "Roll!", 1.0).write_bytes(b"\xff\x7f" * 3)
    speech = open_speech()
    assert list(speech.render("Roll!")) == [1, 1, 1]
    assert len(speech.render("Roll!", 1.3)) > 1000
