"""Ornaments and small pictures, in line so as to spare ink."""

import math

from gunslick.printing.box import Box, Spot
from gunslick.printing.inks import CREAM, GOLD, GRASS, INK, PAPER, RULE, RUST, Colours, tint
from gunslick.printing.lettering import POSTER
from gunslick.printing.pen import Pen, Stroke, corners

EMBLEMS = {
    "heart": "M0 .9C-.5 .45-1 .1-1-.38C-1-.95-.2-1.05 0-.5C.2-1.05 1-.95 1-.38C1 .1 .5 .45 0 .9Z",
    "spade": "M0-1C.5-.5 .95-.2 .95 .22C.95 .7 .35 .75 .12 .42L.3 1H-.3L-.12 .42"
    "C-.35 .75-.95 .7-.95 .22C-.95-.2-.5-.5 0-1Z",
    "club": "M0-1a.42 .42 0 0 1 .3 .72a.44 .44 0 1 1-.18 .66L.3 1H-.3L-.12 .38"
    "a.44 .44 0 1 1-.18-.66A.42 .42 0 0 1 0-1Z",
    "diamond": "M0-1L.75 0L0 1L-.75 0Z",
    "star": "M0-1L.25-.34L.95-.31L.4 .13L.59 .81L0 .42L-.59 .81L-.4 .13L-.95-.31L-.25-.34Z",
}
# The pictures below are drawn in a square from -50 to 50.
OUTLINE, DETAIL = Stroke(INK, 1.6), Stroke(INK, 0.9)
HATS = (  # the crown, its band and the brim
    (
        "M-19-19Q-20-44-11-46Q-5-46 0-41Q5-46 11-46Q20-44 19-19Z",
        "M-19-27Q0-23 19-27V-18H-19Z",
        "M-45-29Q-35-16 0-19Q35-16 45-29Q44-8 0-11Q-44-8-45-29Z",
    ),
    (
        "M-19-18L-17-39Q0-43 17-39L19-18Z",
        "M-18.2-26H18.2L19-18H-19Z",
        "M-40-16Q0-24 40-16Q0-6-40-16Z",
    ),
    (
        "M-17-20Q-10-49 0-49Q10-49 17-20Z",
        "M-14.6-29Q0-26 14.6-29L17-20H-17Z",
        "M-49-27Q0-16 49-27Q46-10 0-11Q-46-10-49-27Z",
    ),
    (
        "M-18-17Q-21-42 0-42Q21-42 18-17Z",
        "M-18.3-24H18.3L18-17H-18Z",
        "M-28-21Q-24-16 0-18Q24-16 28-21Q28-10 0-11Q-28-10-28-21Z",
    ),
)
HANDLEBAR = (
    "M0 8Q-5 5-10 10Q-15 14-20 8Q-18 18-8 15Q-2 14 0 11Q2 14 8 15Q18 18 20 8Q15 14 10 10Q5 5 0 8Z"
)
WALRUS = "M0 8Q-11 7-12 23H-8Q-7 12 0 12Q7 12 8 23H12Q11 7 0 8Z"
WHISKERS = (
    HANDLEBAR,
    "",  # he wears his bandanna over his nose
    WALRUS,
    "M-16 3Q-17 28 0 33Q17 28 16 3Q13 12 7 10Q0 7-7 10Q-13 12-16 3ZM-5 14H5Q0 20-5 14Z",
    "M-9 12Q0 7 9 12Q0 10.5-9 12ZM-3 20H3L0 28Z",
)


def emblem(pen: Pen, colours: Colours, at: Spot, radius: float) -> None:
    with pen.placed(at, radius):
        pen.shape(EMBLEMS[colours.emblem], None, colours.hue)


def star(pen: Pen, at: Spot, radius: float, ink: str = RUST) -> None:
    emblem(pen, Colours(ink, "star"), at, radius)


def flourish(pen: Pen, box: Box, ink: str = RUST) -> None:
    """A rule with three stars."""
    x, y = box.middle
    pen.lines([[(box.x + 1, y), (x - 24, y)], [(x + 24, y), (box.right - 1, y)]], Stroke(INK, 0.7))
    for step, radius in ((-13, 3), (0, 5), (13, 3)):
        star(pen, (x + step, y), radius, ink)


def frame(pen: Pen, box: Box, stroke: Stroke = OUTLINE, notch: float = 12) -> None:
    """Two lines, the inner one with hollow corners as on a share certificate."""
    pen.rect(box, stroke)
    x, y, width, height = inner = box.inset(stroke.width / 2 + 2.5)
    arc = f"a{notch} {notch} 0 0 0"
    pen.shape(
        f"M{x + notch} {y}h{width - 2 * notch}{arc} {notch} {notch}v{height - 2 * notch}"
        f"{arc} {-notch} {notch}h{2 * notch - width}{arc} {-notch} {-notch}v{2 * notch - height}"
        f"{arc} {notch} {-notch}Z",
        Stroke(stroke.ink, 0.5),
    )
    for corner in corners(inner.inset(notch * 0.27)):
        pen.disc(corner, notch * 0.13, None, stroke.ink)


def sunburst(pen: Pen, at: Spot, inner: float, outer: float, ink: str = RULE) -> None:
    rays = []
    for ray in range(48):
        x, y = math.sin(ray * math.tau / 48), math.cos(ray * math.tau / 48)
        far = outer if ray % 2 else (inner + outer) / 2
        rays.append([(at[0] + x * inner, at[1] + y * inner), (at[0] + x * far, at[1] + y * far)])
    pen.lines(rays, Stroke(ink, 0.6))


def gunman(pen: Pen, at: Spot, size: float, number: int, colours: Colours) -> None:
    """A portrait. Twenty outlaws in a row all differ in hat or whiskers."""
    lawman, wash = colours.emblem == "star", tint(colours.hue, 0.3)
    crown, band, brim = HATS[(number + 1) % 2 if lawman else number % len(HATS)]
    whiskers = WHISKERS[number % len(WHISKERS)] or (WALRUS if lawman else "")
    with pen.placed(at, size / 100):
        pen.shape("M-42 50Q-41 33-14 26H14Q41 33 42 50Z", OUTLINE, PAPER)
        pen.shape("M-29 32Q-24 40-25 50M29 32Q24 40 25 50M-17 28L-9 50M17 28L9 50", DETAIL)
        pen.shape("M-16 22Q0 28 16 22L17 28Q9 39 0 45Q-9 39-17 28Z", OUTLINE, wash)
        pen.shape("M-16-6Q-22-8-20 0Q-19 5-16 5M16-6Q22-8 20 0Q19 5 16 5", OUTLINE, PAPER)
        pen.shape("M-16-14V6Q-15 25 0 27Q15 25 16 6V-14Z", OUTLINE, PAPER)
        pen.shape("M-12.5-6.5L-3.5-4M12.5-6.5L3.5-4", Stroke(INK, 2.2))
        pen.shape("M-11.5-2H-4.5M11.5-2H4.5M.5-2L-2.5 6H2", DETAIL)
        for eye in (-7.5, 7.5):
            pen.disc((eye, -1.4), 1.4, None, INK)
        if whiskers:
            pen.shape("M-4 17H4", DETAIL)
            pen.shape(whiskers, None, INK)
        else:
            pen.shape("M-17 3Q-7 5 0 2Q7 5 17 3Q19 22 0 39Q-19 22-17 3Z", OUTLINE, wash)
            pen.shape("M-11 11Q0 17 11 11M-8 19Q0 25 8 19", DETAIL)
        pen.shape(crown, OUTLINE, PAPER)
        pen.shape(band, DETAIL, colours.hue)
        pen.shape(brim, OUTLINE, PAPER)
        if lawman:
            with pen.placed((22, 41), 9):
                pen.shape(EMBLEMS["star"], Stroke(INK, 0.12), GOLD)


def horseshoe(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.shape(
            "M-33-42H-13V-33Q-26-10-21 8Q-16 26 0 26Q16 26 21 8Q26-10 13-33V-42H33V-33H30"
            "Q44-8 38 14Q30 44 0 44Q-30 44-38 14Q-44-8-30-33H-33Z",
            Stroke(INK, 2),
            CREAM,
        )
        for x, y in ((27.5, -17), (31, -1), (28, 16), (17, 30)):
            for side in (x, -x):
                pen.disc((side, y), 2.1, None, INK)


def cactus(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.shape(
            "M-7 42V16H-16Q-28 16-28 4V-12Q-23-21-18-12V2Q-18 6-14 6H-7V-36Q0-50 7-36V-4H14"
            "Q18-4 18-8V-24Q23-33 28-24V-6Q28 6 16 6H7V42",
            OUTLINE,
            tint(GRASS, 0.2),
        )
        pen.shape("M-2.3-34V40M2.3-34V40M-40 42H40M-26 47H-10M14 47H24", DETAIL)


def sack(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.shape(
            "M-11-24L-21-44Q-10-38 0-45Q10-38 21-44L11-24Q44 4 38 32Q35 45 0 45"
            "Q-35 45-38 32Q-44 4-11-24Z",
            Stroke(INK, 3.5),
            GOLD,
        )
        pen.shape("M-14-24H14", Stroke(INK, 6))
        pen.write("$", Box(-25, -17, 50, 60), POSTER.sized(46)._replace(narrow=1))


def strongbox(pen: Pen, at: Spot, size: float) -> None:
    bold = Stroke(INK, 3.5)
    with pen.placed(at, size / 100):
        pen.shape("M-44 36V-10Q-44-34-24-34H24Q44-34 44-10V36Z", bold, GOLD)
        pen.shape("M-31-33V36H-21V-34ZM31-33V36H21V-34Z", Stroke(INK, 2), RULE)
        pen.shape("M-44-6H44", bold)
        pen.shape("M-9-13H9V12Q0 20-9 12Z", Stroke(INK, 2.5), PAPER)
        pen.shape("M0-2V8", Stroke(INK, 4))


def pouch(pen: Pen, at: Spot, size: float) -> None:
    bold = Stroke(INK, 3.5)
    with pen.placed(at, size / 100):
        pen.shape(
            "M-18-18L-30-36L-15-31L-8-41L0-31L14-36L2-18Q32 2 27 24Q23 38-8 38Q-39 38-43 24"
            "Q-48 2-18-18Z",
            bold,
            RULE,
        )
        pen.shape("M-20-18H4Q18-24 27-14M4-18Q14-14 16-4", Stroke(INK, 4.5))
        for coin in ((36, 29), (18, 31)):
            pen.disc(coin, 11, Stroke(INK, 3), GOLD)


def coach(pen: Pen, at: Spot, size: float) -> None:
    line = Stroke(INK, 2.4)
    with pen.placed(at, size / 100):
        pen.shape("M-28-30V-38H14V-30M-14-38V-30M0-38V-30M26 18L49 14", line)
        pen.shape("M22-14H32V-26M32-14L40-2H47", Stroke(INK, 3))
        pen.shape("M-36-30H24V-4Q24 18-6 18Q-36 18-36-4Z", line, tint(RUST, 0.45))
        pen.shape("M-30-23H-18V-9H-30ZM-12-23H0V-9H-12ZM6-23H18V-9H6Z", Stroke(INK, 1.6), PAPER)
        for x, y, radius in ((-28, 22, 19), (22, 27, 14)):
            pen.disc((x, y), radius, Stroke(INK, 3), CREAM)
            turns = (spoke * math.tau / 10 for spoke in range(10))
            rims = ((x + radius * math.sin(turn), y + radius * math.cos(turn)) for turn in turns)
            pen.lines([[(x, y), rim] for rim in rims], Stroke(INK, 1.2))


def mule(pen: Pen, at: Spot, size: float) -> None:
    line = Stroke(INK, 2.4)
    with pen.placed(at, size / 100):
        pen.shape("M-36-6Q-46 2-44 20", Stroke(INK, 3))
        pen.shape("M22-22Q10-38 14-48Q24-40 27-25Q26-42 33-48Q38-36 32-21Z", line, CREAM)
        pen.shape(
            "M-30-10H10L22-24Q30-28 35-20L48-2Q48 6 40 5L29-3L22 14V42H14L11 19H-20L-25 28V42H-33"
            "L-35 24Q-43-6-30-10Z",
            line,
            CREAM,
        )
        pen.shape("M-22-16H4V8H-22Z", line, RULE)
        pen.disc((33, -13), 1.8, None, INK)


def sights(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.disc((0, 0), 32, Stroke(INK, 4))
        pen.shape("M0-46V-16M0 16V46M-46 0H-16M16 0H46", Stroke(INK, 4))
        pen.disc((0, 0), 5, None, RUST)


def bars(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.shape("M-36 40V-14Q-36-42 0-42Q36-42 36-14V40Z", Stroke(INK, 4), CREAM)
        pen.shape("M-18-38V40M0-42V40M18-38V40M-36 4H36", Stroke(INK, 4))


def handcuffs(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.shape("M-24-14Q0-50 24-14", Stroke(INK, 5, (5, 7)))
        for x in (-26, 26):
            pen.disc((x, 16), 20, Stroke(INK, 5))
            pen.rect(Box.around((x, -7), 18, 13), Stroke(INK, 3), RULE)


def white_flag(pen: Pen, at: Spot, size: float) -> None:
    with pen.placed(at, size / 100):
        pen.shape(
            "M-24-38Q-8-48 8-36Q24-26 42-34L36 6Q20 14 4 4Q-12-6-29 2Z", Stroke(INK, 3), PAPER
        )
        pen.shape("M-23-44L-34 44", Stroke(INK, 5))
