"""A site and a proxy on this computer, which behave as those between a family and the internet may."""

import contextlib
import datetime
import http.server
import io
import os
import select
import socket
import ssl
import threading
import zipfile

import trustme

# The fault, and the words that must name it.
FAULTS = {
    "a filter's certificate": "parental filter",
    "a lapsed certificate": "lapsed.*date",
    "a dead proxy": "proxy that can't be reached",
    "a proxy with a password": "proxy that wants a password",
    "a proxy that blocks": "blocked by this computer's proxy",
    "no answer": "doesn't answer.*internet",
}
DETOURS = ["nothing", "a proxy", "a filter that the system trusts"]


class Quiet(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Site(Quiet):
    def do_GET(self):
        body = self.server.files.get(self.path)
        if body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if self.path.endswith("/") else "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return self.wfile.write(body)


class Proxy(Quiet):
    """It leads to the one site, whatever is asked for."""

    def do_CONNECT(self):
        self.server.asked.append(self.path)
        if self.server.refusal:
            return self.send_error(self.server.refusal)
        with socket.create_connection(self.server.site) as site, contextlib.suppress(OSError):
            self.send_response(200)
            self.end_headers()
            other_end = {site: self.connection, self.connection: site}
            while ready := select.select(list(other_end), [], [], 30)[0]:
                if not (block := ready[0].recv(1 << 16)):
                    break
                other_end[ready[0]].sendall(block)
        return None


class Network(contextlib.ExitStack):
    """Sets this process's environment so that requests and pip reach `url` in the given way, and nothing else."""

    def __init__(self, way, folder, monkeypatch):
        super().__init__()
        for name in list(os.environ):
            if name.upper().endswith(("_PROXY", "_CA_BUNDLE")) or name.startswith("PIP_"):
                monkeypatch.delenv(name)
        authority = trustme.CA()
        lapse = {"not_after": datetime.datetime(2020, 1, 1)} if way == "a lapsed certificate" else {}
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1", **lapse).configure_cert(context)
        site = self._serve(Site, context)
        site.files = self.files = {}
        self.url = f"https://127.0.0.1:{self._dead_port() if way == 'no answer' else site.server_port}"
        if way != "a filter's certificate":
            authority.cert_pem.write_to_path(folder / "system.pem")
            monkeypatch.setenv("SSL_CERT_FILE", str(folder / "system.pem"))  # the system's store, to OpenSSL
            if way != "a filter that the system trusts":
                monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(folder / "system.pem"))
        self.asked_of_proxy = []
        if "proxy" in way:
            proxy = self._serve(Proxy)
            proxy.site, proxy.asked = site.server_address, self.asked_of_proxy
            proxy.refusal = {"a proxy with a password": 407, "a proxy that blocks": 403}.get(way)
            port = self._dead_port() if way == "a dead proxy" else proxy.server_port
            monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{port}")
        else:
            monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", f"{self.url}/simple")
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")

    def offer_wheel(self, name, body):
        self.files[f"/{name}"] = body
        self.files[f"/simple/{name.split('-')[0]}/"] = f'<a href="/{name}">{name}</a>'.encode()

    def _serve(self, handler, context=None):
        server = self.enter_context(http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler))
        server.handle_error = lambda *_: None
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.callback(server.shutdown)
        return server

    def _dead_port(self):
        held = self.enter_context(socket.socket())
        held.bind(("127.0.0.1", 0))
        return held.getsockname()[1]


def wheel(files):
    """Of a release named tiny 1.0."""
    about = {
        "METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name, body in {**files, **{f"tiny-1.0.dist-info/{name}": text for name, text in about.items()}}.items():
            members.writestr(name, body)
    return archive.getvalue()
