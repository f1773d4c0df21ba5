"""Mishaps: a slip of the finger, a full storage, a server out of reach."""

import time
from contextlib import contextmanager

GAP_SECONDS = 0.12
FILL_THE_STORAGE = """() => {
    for (let size = 1 << 23, n = 0; size; ) {
        try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
    }
}"""


def press_twice(screen, control, between=lambda: None):
    """A double click or tap. Its events carry their own times, so a busy machine cannot part it.

    `between` may wait for what the first half brings about.
    """
    control.hover()
    box = control.bounding_box()
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    device, start = screen.context.new_cdp_session(screen.page), time.time()

    def press(timestamp):
        if screen.touch:
            for kind, points in (("touchStart", [at]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
                device.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                click = {"type": kind, "button": "left", "clickCount": 1, "timestamp": timestamp}
                device.send("Input.dispatchMouseEvent", click | at)
        screen.page.evaluate("new Promise(requestAnimationFrame)")

    press(start)
    between()
    press(start + GAP_SECONDS)
    device.detach()


@contextmanager
def outage(screen):
    """No request of the page's gets through. The browser logs each, which is no fault here."""
    screen.page.route("**/api/**", lambda route: route.abort("connectionrefused"))
    yield
    screen.page.unroute("**/api/**")
    screen.page.evaluate("0")  # lets the console catch up
    screen.errors[:] = [error for error in screen.errors if "CONNECTION_REFUSED" not in error]
