"""Slips of the finger."""

import time

GAP_SECONDS = 0.12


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
