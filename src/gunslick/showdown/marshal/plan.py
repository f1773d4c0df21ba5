from dataclasses import dataclass

from gunslick.showdown.rules.geometry import NOWHERE, Point


@dataclass(slots=True)
class Plan:
    post: Point = NOWHERE
    hideout: Point = NOWHERE
    stir: int = 1
    pounce: int = 120
    last_bounds: int = 3
    edge: int = 9
    few: int = 0
    rider: int = 300
    thief: int = 100
    seizer: int = 100
    lawman: int = 30
    armed: int = 30
    unarmed: int = 10
    down: int = 10
    law_down: int = 10
    hurt: int = 0
    shy: int = 600
    keen: int = 300
    clean: int = 0
    busy: int = 3000
    all_in: int = 9000
    volley: int = 3
    duck: int = 9
    lie: int = 0
    arm: int = 4
    crew: int = 0
    stand_off: int = 40
    dash: int = 90
    rustle: int = 0
    tell: int = 1
    join: int = 0
    peace: int = 1
    wary: int = 0
    top_up: int = 0
    afoot: int = 0
