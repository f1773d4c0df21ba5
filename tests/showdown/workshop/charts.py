"""Universal VTT maps, built in code."""

import base64
import json
from io import BytesIO

from PIL import Image


def painted(size=(64, 64), kind="png", mode="RGB", colour="navy"):
    Image.new(mode, size, colour).save(file := BytesIO(), kind)
    return base64.b64encode(file.getvalue()).decode()


def line(*spots):
    return [{"x": x, "y": y} for x, y in spots]


def room(left, top, right, bottom):
    return line((left, top), (right, top), (right, bottom), (left, bottom), (left, top))


def portal(a, b, closed=True):
    return {"bounds": line(a, b), "rotation": 0, "closed": closed, "freestanding": False}


def chart(size=(10, 10), walls=(), portals=(), origin=(0, 0), **rest):
    [map_origin, map_size] = line(origin, size)
    resolution = {"map_origin": map_origin, "map_size": map_size, "pixels_per_grid": 8}
    parts = {"line_of_sight": list(walls), "portals": list(portals), "lights": []}
    return json.dumps({"format": 0.3, "resolution": resolution, **parts, **rest}).encode()


def rooms(across, down, side=4):
    """A block of rooms, each with a door to the east and one to the south."""
    walls, doors = [line((0, down * side), (0, 0), (across * side, 0))], []
    for x in range(side, (across + 1) * side, side):
        for y in range(side, (down + 1) * side, side):
            walls += [line((x, y - side), (x, y - 2)), line((x - side, y), (x - 2, y))]
            walls.append(line((x, y - 1), (x, y), (x - 1, y)))
            doors += [portal((x, y - 2), (x, y - 1)), portal((x - 2, y), (x - 1, y))]
    return {"size": (across * side, down * side), "walls": walls, "portals": doors}


def street():
    houses = [(x, y) for x in (3, 15, 27) for y in (2, 18)]
    return {
        "size": (38, 28),
        "walls": [room(x, y, x + 8, y + 7) for x, y in houses],
        "portals": [
            portal((x + 3, 9 if y == 2 else y), (x + 4, 9 if y == 2 else y)) for x, y in houses
        ],
    }


def dungeon():
    """Two rooms and a passage in solid rock, which is by far the larger part."""
    outline = [(10, 10), (16, 10), (16, 12), (22, 12), (22, 9), (29, 9), (29, 17), (22, 17)]
    outline += [(22, 13), (16, 13), (16, 16), (10, 16), (10, 10)]
    doors = [portal((x, 12), (x, 13)) for x in (16, 22)]
    return {"size": (34, 22), "walls": [line(*outline)], "portals": doors}


KINDS = {
    "tiny": {"size": (2, 2)},
    "bare": {"size": (8, 8)},
    "corridor": {"size": (30, 2)},
    "closed rooms": {"size": (12, 6), "walls": [room(0, 0, 7, 6), room(7, 0, 12, 6)]},
    "rooms": rooms(4, 3),
    "street": street(),
    "dungeon": dungeon(),
    "plain": {"size": (100, 70)},
}
