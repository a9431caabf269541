import builtins

import pytest

from voicegame.cli import main
from voicegame.native import BLOCKED
from voicegame.recognition.onnx_runtime import why_no_onnx_runtime

REFUSALS = [
    ImportError("DLL load failed while importing _core: An Application Control policy has blocked this file."),
    OSError("cannot load library 'libvosk.dll': error 0x11c7"),
    OSError("[WinError 4551] Eine Anwendungssteuerungsrichtlinie hat diese Datei blockiert"),
]


def raising(error):
    def load(*_):
        raise error

    return load


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_blocked_library_is_named_without_a_traceback(monkeypatch, capsys, refusal):
    monkeypatch.setattr(main, "_run", raising(refusal))
    assert main.main([]) == 2
    assert capsys.readouterr().err == f"voicegame: {BLOCKED}\n"


def test_another_failure_is_not_blamed_on_windows(monkeypatch):
    monkeypatch.setattr(main, "_run", raising(ImportError("No module named 'numpy'")))
    with pytest.raises(ImportError):
        main.main([])


def test_a_blocked_onnx_runtime_is_not_blamed_on_visual_cpp(monkeypatch):
    real = builtins.__import__

    def load(name, *rest):
        return raising(REFUSALS[0])() if name == "onnxruntime" else real(name, *rest)

    monkeypatch.setattr(builtins, "__import__", load)
    assert why_no_onnx_runtime.__wrapped__() == BLOCKED
