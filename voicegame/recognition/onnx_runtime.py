"""The voice detector and the second recognizer need ONNX Runtime, which a new Windows may be unable to load."""

import sys
from functools import cache

from voicegame.native import BLOCKED, is_blocked
from voicegame.shipped import IN_BUNDLE, INSTALL_AGAIN

_WINDOWS_REMEDY = (
    "Windows lacks Microsoft's Visual C++ runtime. "
    "Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, and start the game again."
)


@cache
def why_no_onnx_runtime() -> str | None:
    try:
        import onnxruntime
    except ImportError as error:
        if is_blocked(str(error)):
            return BLOCKED
        if sys.platform == "win32" and not IN_BUNDLE:  # a bundle brings the runtime
            return _WINDOWS_REMEDY
        return f"ONNX Runtime can't be loaded ({error}). {INSTALL_AGAIN}"
    onnxruntime.disable_telemetry_events()
    return None
