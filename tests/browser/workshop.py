"""The editor, worked as a person would."""

import tomllib

from playwright.sync_api import expect

from tests.browser.checks import downloaded

COMPILING_MS = 600_000


def enter(screen):
    screen.page.goto(f"{screen.url}#/workshop")
    expect_ready(screen)


def findings(screen):
    return screen.page.get_by_role("region", name="Problems")


def expect_ready(screen):
    expect(findings(screen)).to_have_attribute("aria-busy", "false")
    expect(findings(screen)).to_have_text("Ready to play")


def expect_town(screen, name):
    expect(screen.page.get_by_role("heading", level=1)).to_have_text(f"Workshop: {name}")


def draw(screen, tool, *spots):
    screen.press(tool)
    for spot in spots:
        screen.pick(spot)


def drag(screen, start, end):
    (x, y), (far_x, far_y) = screen.spot(start), screen.spot(end)
    way = [{"x": x + (far_x - x) * n / 3, "y": y + (far_y - y) * n / 3} for n in (1, 2, 3)]
    if not screen.touch:
        mouse = screen.page.mouse
        mouse.move(x, y)
        mouse.down()
        mouse.move(far_x, far_y, steps=len(way))
        return mouse.up()
    finger = screen.context.new_cdp_session(screen.page)
    touches = [("Start", [{"x": x, "y": y}]), *(("Move", [at]) for at in way), ("End", [])]
    for kind, points in touches:
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    return finger.detach()


def turn_to(screen, title):
    screen.press(screen.page.get_by_role("tab", name=title))


def field(place, label):
    """In a screen's open page of the desk, or in a part of it."""
    part = place.page.get_by_role("tabpanel") if hasattr(place, "touch") else place
    return part.locator(f"label:has(> span:text-is('{label}')) > :not(span)")


def group(screen, *names):
    part = screen.page
    for name in names:
        part = part.get_by_role("group", name=name, exact=True)
    return part


def open_file(screen, name, data, label="Open a scenario file"):
    screen.press("Open")
    with screen.page.expect_file_chooser() as chooser:
        screen.press(label)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def saved(screen):
    return tomllib.loads(downloaded(screen, "Save").read_text(encoding="utf-8"))
