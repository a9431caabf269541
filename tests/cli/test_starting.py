import pytest

from voicegame.cli import main


@pytest.mark.parametrize(("arguments", "shown"), [([], True), (["play", "--no-board"], True), (["--text"], False)])
def test_a_game_with_sound_shows_that_it_is_starting_before_it_loads_anything(arguments, shown, monkeypatch, capsys):
    def interrupted(name):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(main.importlib, "import_module", interrupted)
        main.main(arguments)
    assert capsys.readouterr().out == f"{main.STARTING}\n" * shown
