"""Why a download failed, read from the error that requests, pip or uv gave.

run.py uses this before anything is installed, so it keeps to Python 3.8 and the standard library.
"""

from __future__ import annotations

import re
from typing import NamedTuple


class Cause(NamedTuple):
    what: str  # ends a sentence that starts with the source's name
    remedy: str


CHECK_CONNECTION = "Check the internet connection."
WRONG_FILE = Cause(
    "sent a file with the wrong checksum", "If this network has a log-in page or a filter, log in or use another."
)
TOO_BIG = Cause("sent a file that is too big", WRONG_FILE.remedy)
DEAD_PROXY = Cause("is behind a proxy that can't be reached", "Check this computer's proxy settings, and HTTPS_PROXY.")
UNTRUSTED = Cause(
    "has a certificate that this computer doesn't trust, as when a parental filter or a virus scanner reads along",
    "Add the filter's certificate to this computer's own, pause the filter, or use another network.",
)

_SIGNS = {  # the first that matches counts; Windows and macOS have their own words for a certificate's faults
    r"ProxyError.*407|407 Proxy": Cause(
        "is behind a proxy that wants a password", "Set HTTPS_PROXY to http://NAME:PASSWORD@PROXY:PORT."
    ),
    r"Tunnel connection failed": Cause(
        "is blocked by this computer's proxy", "Ask whoever runs the proxy to allow it, or use another network."
    ),
    r"ProxyError|ProxyConnectionError|to proxy|SOCKS|InvalidProxyURL|tunnel error": DEAD_PROXY,
    r"certificate.*(expired|not yet valid|validity period)": Cause(
        "has a certificate that has lapsed or is not yet valid",
        "Check this computer's date. If that is right, the fault is the site's: try again in a day or two.",
    ),
    r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|certificate verify failed|invalid peer certificate": UNTRUSTED,
    r"DO NOT MATCH THE HASHES": WRONG_FILE,
    r"IncompleteRead|ChunkedEncodingError|Connection broken|incomplete-download": Cause("broke off", CHECK_CONNECTION),
    r"ConnectionError|ConnectError|Timeout|timed out|SSLError|NameResolutionError|dns error": Cause(
        "doesn't answer", CHECK_CONNECTION
    ),
}


def network_cause(error: str) -> Cause | None:
    """None when the error shows no sign that the network was at fault."""
    if re.search(r"NewConnectionError|NameResolutionError|ConnectTimeout|InvalidURL", error) and _has_proxy():
        return DEAD_PROXY  # the only host that is connected to, though pip doesn't say so
    return next((cause for sign, cause in _SIGNS.items() if re.search(sign, error)), None)


def _has_proxy() -> bool:
    import urllib.request  # slow, and run.py imports this file at every start

    return bool({"https", "all"} & urllib.request.getproxies().keys())
