"""Real touch events, through Chromium's own protocol."""

from rigs.chromium import middle


class Fingers:
    """For a page with `has_touch`. Each finger has a number."""

    def __init__(self, page):
        self._protocol = page.context.new_cdp_session(page)
        self._down = {}

    def put(self, finger, x, y):
        kind = "touchMove" if finger in self._down else "touchStart"
        self._down[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, self._down.values())

    def lift(self, finger):
        self._send("touchEnd", [self._down.pop(finger)])

    def slide(self, start, right=0, down=0, finger=0):
        for part in (0, 0.5, 1):
            self.put(finger, start[0] + part * right, start[1] + part * down)
        self.lift(finger)

    def tap(self, locator, finger=0):
        self.put(finger, *middle(locator))
        self.lift(finger)

    def _send(self, kind, points):
        self._protocol.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})
