from rigs.running import read_log
from voicegame.views.log import Log
from voicegame.views.terminal import Terminal


def test_the_log_has_it_as_it_starts_and_the_terminal_once_it_is_settled(tmp_path, capsys):
    log = Log(tmp_path / "log", print)
    with Terminal() as terminal:
        for view in (log, terminal):
            view.saying_back("Keeping Hulks.")
            view.heard("keep the hulks", "keep hulk", spoken=True)
            view.said_back("Keeping Hulks.")
    log.close()
    assert [event["event"] for event in read_log(tmp_path / "log")] == ["said", "heard"]
    assert capsys.readouterr().out == "> keep the hulks\nKeeping Hulks.\n"
