"""The real command with its board, and what a parent's browser would send to it."""

import json
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from rigs.chromium import PATIENCE, until
from rigs.running import only, open_game, read_log

TWO_HULKS = "hulk,hulk,storm,storm,wolverine"


class Household:
    def __init__(self, process, log):
        self.process, self.log = process, log
        self.url = self.events("board")[0]["url"]

    def events(self, *kinds):
        return only(read_log(self.log), *kinds)

    def type(self, *lines):
        for line in lines:
            heard = len(self.events("heard"))
            self.process.stdin.write(f"{line}\n".encode())
            self.process.stdin.flush()
            until(lambda: self.events("heard")[heard:] and self.events("heard", "waiting")[-1]["event"] == "waiting")  # noqa: B023

    def send(self, path, body=None, **headers):
        """The status and the body of the answer."""
        request = Request(f"{self.url}parents/{path}", body, {"Origin": self.url.rstrip("/"), **headers})
        try:
            with urlopen(request, timeout=PATIENCE) as answer:
                return answer.status, answer.read()
        except HTTPError as error:
            with error:
                return error.code, error.read()

    def post(self, path, **form):
        return json.loads(self.send(path, json.dumps(form).encode())[1])

    def overview(self):
        return json.loads(self.send("overview")[1])


@contextmanager
def household(log, *options):
    with open_game(log, "--board", *options) as process:
        yield Household(process, log)
        process.kill()
        assert b"Traceback" not in process.stderr.read()


def theme_in_use(overview):
    (theme,) = (theme for theme in overview["themes"] if theme["in_use"])
    return theme


def names(things):
    return [thing["name"] for thing in things]
