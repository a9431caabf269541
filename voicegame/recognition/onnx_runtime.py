"""The voice detector and the second recognizer need ONNX Runtime, which a new Windows may be unable to load."""

import sys
from functools import cache

_WINDOWS_REMEDY = (
    "Windows lacks Microsoft's Visual C++ runtime. "
    "Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, and start the game again."
)
_REMEDY = "Delete the game's .venv folder, and start the game again."


@cache
def why_no_onnx_runtime() -> str | None:
    try:
        import onnxruntime
    except ImportError as error:
        return _WINDOWS_REMEDY if sys.platform == "win32" else f"ONNX Runtime can't be loaded ({error}). {_REMEDY}"
    onnxruntime.disable_telemetry_events()
    return None
