"""Finds the most crowded moment of a game, and measures how it is drawn: from the page's own
boxes and the server's spots, with none of the client's code."""

import itertools
import math
import random
from dataclasses import dataclass, field
from importlib import resources
from typing import Any

import shapely

import gunslick
from gunslick.showdown.scenario import reading
from tests.support.screen import Screen

NEIGHBOURS = 3  # inches
LOOSE = 1  # inches from its spot, past which a figure needs a line to it
GRAZE_PX = 0.5

DRAWN = """() => {
    const map = document.querySelector(".map");
    const box = (part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return [left, top, right, bottom];
    };
    const all = (selector) => [...document.querySelectorAll(`.viewport ${selector}`)];
    const inches = (part, point) => {
        const { x, y } = point.matrixTransform(part.getScreenCTM())
            .matrixTransform(map.getScreenCTM().inverse());
        return [x, y];
    };
    const ends = (line) => [0, line.getTotalLength()].map((far) => {
        const { x, y } = line.getPointAtLength(far);
        return inches(line, new DOMPoint(x, y));
    });
    const visible = { opacityProperty: true, visibilityProperty: true };
    return {
        map: box(map),
        tags: Object.fromEntries(all("[data-tag]").map((tag) => [tag.dataset.tag, box(tag)])),
        signs: all(".signed").filter((sign) => sign.checkVisibility(visible)).map(box),
        faces: Object.fromEntries(
            all(".piece .face").map((face) => [face.closest(".piece").dataset.piece, box(face)])),
        feet: Object.fromEntries(
            all(".piece").map((piece) => [piece.dataset.piece, inches(piece, new DOMPoint())])),
        lines: Object.fromEntries(
            all("[data-tether] path").map((line) => [line.parentNode.dataset.tether, ends(line)])),
    };
}"""


def scenes() -> dict[str, Any]:
    """Every one that is shipped, with those of the campaigns."""
    found: dict[str, Any] = {name: name for name in reading.shipped_names()}
    for campaign in (resources.files("gunslick.showdown") / "campaigns").iterdir():
        files = (file for file in campaign.iterdir() if file.name != "campaign.toml")
        found |= {file.name.removesuffix(".toml"): str(file) for file in files}
    return found


def spots(view: dict[str, Any]) -> dict[str, list[float]]:
    """Of all that has a figure of its own, by the names that the page gives them."""
    lying = {key: piece for key, piece in view["loot"].items() if not piece["on"]}
    things = {
        **view["men"],
        **{key: horse for key, horse in view["horses"].items() if not horse["rider"]},
        **{
            "sack" if view["sack"] else f"loot:{key}": piece
            for key, piece in lying.items()
            if not piece["carrier"]
        },
    }
    awaited = {f"awaited:{key}": man["enters_at"] for key, man in view["men"].items()}
    found = {key: thing["at"] for key, thing in things.items()} | awaited
    return {key: at for key, at in found.items() if at}


def most_crowded(scene: Any, seed: int) -> tuple[dict[str, Any], str]:
    """The record of a game between deputies up to the decision at which most figures are near
    each other, and the seat to make it. The men may start in a huddle, so that does not count."""
    match, dice = gunslick.new("showdown", scenario=scene), random.Random(seed)
    best, fought = (-1, 0, ""), False
    for ply in itertools.count():
        if match.to_act is None:
            break
        if match.to_act == "chance":
            match.roll(dice)
            continue
        view = match.view(match.to_act)
        if view["phase"] != "setup" and len(match.legal()) > 1:
            pairs = itertools.combinations(spots(view).values(), 2)
            near = sum(math.dist(*pair) <= NEIGHBOURS for pair in pairs)
            best = max(best, (near + 1000 * fought, ply, match.to_act))
        move = match.suggest("deputy", seed=dice.getrandbits(32))
        fought |= move.split()[0] in ("fire", "drag", "take", "sling")
        match.play(move)
    record = match.record()
    return record | {"moves": record["moves"][: best[1]]}, best[2]


def sit_in(screen: Screen, record: dict[str, Any], seat: str) -> None:
    """Against deputies, and briefed already."""
    rivals = {other: "deputy" for other in gunslick.load(record).seats if other != seat}
    screen.sit_down("showdown", options=record["options"], moves=record["moves"], seats=rivals)
    screen.page.locator(".desk.asking, dialog.briefed[open]").first.wait_for()
    if screen.dialog.count():
        screen.press("To the table")
    screen.page.locator(".desk.asking").wait_for()
    screen.page.locator(".shade path").wait_for(state="attached")
    screen.page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")


@dataclass
class Reading:
    faults: list[str] = field(default_factory=list)
    steps_aside: list[float] = field(default_factory=list)  # of each living man, in inches
    faces_in_view: int = 0
    named: int = 0  # of those, with a tag that is wholly in view


def read(screen: Screen, seat: str) -> Reading:
    token = screen.page.evaluate(
        "([id, seat]) => JSON.parse(localStorage['gunslick:tables'])[id].tokens[seat]",
        [screen.table, seat],
    )
    address = f"{screen.url}api/tables/{screen.table}"
    view = screen.page.request.get(address, headers={"authorization": f"Bearer {token}"}).json()
    board = screen.ask(f"api/tables/{screen.table}/board")["board"]
    return measure(screen.page.evaluate(DRAWN), view["view"], board)


def measure(drawn: dict[str, Any], view: dict[str, Any], board: dict[str, Any]) -> Reading:
    tags, faces = ({k: _box(b) for k, b in drawn[part].items()} for part in ("tags", "faces"))
    found, window = Reading(), shapely.box(*drawn["map"])
    for (one, box), (other, second) in itertools.combinations(tags.items(), 2):
        found.faults += [f"the tags of {one} and {other} overlap"] * box.intersects(second)
    for (key, box), (man, face) in itertools.product(tags.items(), faces.items()):
        found.faults += [f"the tag of {key} covers the face of {man}"] * box.intersects(face)
    for (key, box), sign in itertools.product(tags.items(), drawn["signs"]):
        found.faults += [f"the tag of {key} covers a sign"] * box.intersects(_box(sign))
    barriers = _barriers(board)
    for key, spot in spots(view).items():
        feet, line = drawn["feet"][key], drawn["lines"].get(key, [])
        far = math.dist(spot, feet)
        tied = line and math.dist(line[0], spot) + math.dist(line[1], feet) < 0.1
        found.faults += [f"{key} is {far:.1f} inches off, with no line"] * (
            far > LOOSE and not tied
        )
        if far > 0.01 and any(map(shapely.LineString([spot, feet]).crosses, barriers)):
            found.faults.append(f"{key} stands across a wall from its spot")
        if key in view["men"] and not view["men"][key]["out"]:
            found.steps_aside.append(far)
            seen = window.contains(faces[key])
            found.faces_in_view += seen
            found.named += seen and key in tags and window.contains(tags[key])
    return found


def _box(corners: list[float]) -> shapely.Polygon:
    return shapely.box(*corners).buffer(-GRAZE_PX)


def _barriers(board: dict[str, Any]) -> list[shapely.LineString]:
    windows = [window for area in board["areas"] for window in area["windows"]]
    walls = [shapely.LineString([wall[:2], wall[2:]]) for wall in board["walls"] + windows]
    return walls + [shapely.LineString(line["points"]) for line in board["lines"]]
