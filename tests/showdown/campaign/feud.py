"""A campaign of scenes so small that a test can say what happens in each."""

from copy import deepcopy

import gunslick

HATS, BOOTS = ["Al", "Bo"], ["Cy", "Di"]


def side(name, men, y):
    gun = {"cards": 2, "weapon": "gun", "drawn": True}
    return {
        "name": name,
        "men": [{"name": man, **gun, "at": [2 + 3 * n, y]} for n, man in enumerate(men)],
    }


def scene(name="The Street", hats=HATS, boots=BOOTS, **keys):
    return {
        "format": 2,
        "name": name,
        "story": f"They meet again at {name}.",
        "table": {"width": 18, "height": 12},
        "rules": {"bounds": 1, "horse_cards": 0},
        "weapons": {"gun": {"accuracy": 80, "rounds": 6}},
        "gangs": [side("Hats", hats, 3), side("Boots", boots, 9)],
        "zones": [{"name": "Trail", "rect": [15, 0, 18, 12]}],
        "goals": [{"side": "gangs", "kind": "defeat"}],
    } | keys


FEUD = {
    "format": 1,
    "name": "The Feud",
    "story": "Nobody remembers how it began.",
    "scenes": [
        {"id": "street", "scenario": scene(), "won": {"boots": "mill"}, "drawn": "peace"},
        {"id": "ford", "scenario": scene("The Ford", ["Al", "Ed"], ["Di", "Flo"]), "next": "hill"},
        {"id": "mill", "scenario": scene("The Mill")},
        {"id": "hill", "scenario": scene("The Hill"), "won": {"hats": "hats"}, "next": "peace"},
    ],
    "endings": [
        {"name": "Hats", "epilogue": "The Hats have the valley."},
        {"name": "Peace", "epilogue": "They all go home."},
        {"name": "No boots", "epilogue": "Nobody wears them.", "without": "boots"},
    ],
}


def feud(**keys):
    return deepcopy(FEUD) | keys


def fought(scenario, **dice):
    """A whole game, in which each man named is hit once, with this wound die. All else wait."""
    match = gunslick.new("showdown", scenario=scenario)
    while match.to_act:
        legal = match.legal()
        shots = [man for man in dice if f"fire {man} 1" in legal]
        if shots:
            for move in (f"fire {shots[0]} 1", "roll 1", f"wound {dice.pop(shots[0])}"):
                match.play(move)
        else:
            match.play(next((move for move in ("wait", "done") if move in legal), legal[0]))
    assert not dice
    return match


def moves_of(scenario, **dice):
    return fought(scenario, **dice).record()["moves"]
