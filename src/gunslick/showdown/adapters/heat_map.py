"""Where men fell, over a plan of the town."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.colors import LinearSegmentedColormap, PowerNorm

from gunslick.core.game import Json
from gunslick.lab.reports.plots import COLOURS, INK, sheet, shortened

GROUND = "#f7f0df"
PAINT = {
    "building": "#e2d3b4",
    "street": "#efe4ca",
    "water": "#bcd6df",
    "bridge": "#d9c39a",
    "grass": "#dde3bf",
}
BANK, COVER, BRUSH, LOOT = "#5f93a6", "#8a6d45", "#a9b67c", "#e0b03a"
HEAT = LinearSegmentedColormap.from_list("heat", ["#ffcc4d55", "#f58c26d9", "#c92a1d", "#4a0512"])
ROOM_FOR_A_NAME = 0.11  # of the table's longer side


def heat_map(board: Json, start: Json | None, heat: Json, games: int) -> str:
    """`start` is a view from before the first move, if its men and loot are to be marked."""
    width, height = board["table"]
    falls = np.array(heat["falls"]) * 1000 / games
    rows, columns = falls.shape
    with sheet(min(max(6.2 * height / width, 2.5), 9) + 0.3, width=7.4) as drawn:
        axes = drawn.axes
        axes.fill([0, width, width, 0], [0, 0, height, height], color=GROUND, zorder=0)
        # Buildings come first on a board, and are painted last.
        painted = [area for area in board["areas"] if area["look"] in PAINT]
        painted.sort(key=lambda area: area["look"] == "building")
        outlines, paints = [a["outline"] for a in painted], [PAINT[a["look"]] for a in painted]
        axes.add_collection(PolyCollection(outlines, facecolors=paints, linewidths=0, zorder=1))
        picture = axes.imshow(
            np.ma.masked_equal(falls, 0),
            cmap=HEAT,
            norm=PowerNorm(0.5, vmin=0, vmax=falls.max() or 1),
            extent=(0, columns * heat["cell"], rows * heat["cell"], 0),
            interpolation="none",
            zorder=2,
        )
        windows = [span for area in board["areas"] for span in area["windows"]]
        lines = [np.reshape(span, (2, 2)) for span in board["walls"] + windows]
        solid = [line for line in board["lines"] if line["kind"] != "door"]
        lines += [line["points"] for line in solid]
        colours = [INK] * len(board["walls"]) + [COVER] * len(windows)
        colours += [BANK if line["kind"] == "bank" else COVER for line in solid]
        widths = [1.6 if colour == INK else 0.8 for colour in colours]
        axes.add_collection(LineCollection(lines, colors=colours, linewidths=widths, zorder=3))
        named = [area for area in board["areas"] if area["look"] == "building"]
        at_stake = {goal["zone"] for goal in board["goals"]}
        for area in board["areas"]:
            outline = np.transpose(area["outline"])
            brush = area["conceals"] and not area["indoor"]
            if brush:
                axes.fill(*outline, fill=False, color=BRUSH, hatch="..", lw=0, zorder=1)
            if area["id"] in at_stake:
                axes.fill(*outline, fill=False, color=INK, ls=":", zorder=3)
            if (brush or area["id"] in at_stake) and area["look"] != "building":
                named.append(area)
        if start:
            _mark(axes, board, start)
        for area in named:
            (x, y), (across, _) = np.min(area["outline"], axis=0), np.ptp(area["outline"], axis=0)
            if across < ROOM_FOR_A_NAME * max(width, height):
                continue
            axes.annotate(
                shortened(area["name"], 16),
                (x, y),
                (4, -4),
                textcoords="offset points",
                va="top",
                size=8,
            )
        axes.set(xlim=(0, width), ylim=(height, 0), xlabel="Inches")
        axes.spines[["top", "right"]].set_visible(True)
        axes.figure.colorbar(picture, ax=axes, label="Falls in 1,000 games", shrink=0.7)
    return drawn.svg


def _mark(axes: Axes, board: Json, start: Json) -> None:
    men, loot = start["men"].values(), start["loot"].values()
    marks = [
        (side["name"], [man for man in men if man["side"] == side["id"]], "o", "white", colour)
        for side, colour in zip(board["sides"], COLOURS, strict=False)
    ]
    marks.append(("The gold" if board["exit"] else "Loot", [*loot], "D", LOOT, INK))
    key = {}
    for name, things, shape, face, edge in marks:
        if spots := [thing["at"] for thing in things if thing["at"]]:
            x, y = np.transpose(spots)
            mark = axes.scatter(x, y, 30, face, marker=shape, edgecolors=edge, lw=1.4, zorder=4)
            key[mark] = shortened(name, 18)
    if key:
        axes.figure.legend(key, key.values(), loc="outside upper center", ncols=min(len(key), 3))
