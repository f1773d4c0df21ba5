"""Short games, each with something in it that bots seldom do."""

from tests.showdown.scene import BARN, Scene, horse, rider

ONE_BOUND = {"bounds": 1, "horse_cards": 0}


def duel(**keys):
    return Scene(ned=(10, 10), sam=(15, 10), drawn="ned sam", **keys)


def sundown(scene):
    while scene.match.to_act:
        moves = scene.match.legal()
        scene.play(next((move for move in moves if move in ("wait", "done")), moves[0]))
    return scene


def law_kills_all():
    scene = duel(lee=(12, 14)).miss("ned", "lee")
    return scene.hit("lee", "ned", 6).hit("lee", "sam", 6)


def drag_out():
    return Scene(ned=(3, 47), gold=(3, 47)).act("ned", *(f"drag 3,{y}" for y in (49, 51, 53, 55)))


def ride_out():
    scene = Scene(ned=rider(3, 52), gold=(3, 52))
    scene.act("ned", "dismount", "sling ned-horse", "mount ned-horse")
    return scene.horse_card(ned="3,56")


def dithering(times):
    """Ned cannot decide whether the sack belongs on the horse."""
    scene = Scene(ned=(21, 25), gold=(21, 25), horses=[horse(18.5, 25)], buildings=[BARN])
    scene.act("ned", "drag 19,25", "sling dobbin", "mount dobbin").horse_card(ned="16,25")
    return scene.act("ned", "dismount", *["unsling dobbin", "sling dobbin"] * times)


def bad_shooting(*targets):
    scene = duel(sid=(15, 12)).miss("ned", "sam")
    for target in targets:
        scene.miss("sam" if target == "ned" else "ned", target)
    return scene


def massacre(*turns):
    """Ned kills more men than there are numbers on the map, and then the `turns` follow."""

    def gang(name, *men):
        return {"name": name, "men": [{"weapon": "gun", "cards": 20} | man for man in men]}

    crowd = ({"name": f"S{n}", "at": [15, 5 + n], "cards": 1} for n in range(40))
    north = gang("North", {"name": "Ned", "at": [10, 10]}, {"name": "Nat", "at": [10, 12]})
    weapons = {"gun": {"accuracy": 99, "rounds": 30}}
    scene = Scene(gangs=[north, gang("South", *crowd)], weapons=weapons, drawn="ned nat")
    for number, (man, die) in enumerate([("ned", 6)] * 2 + [*turns] + [("ned", 6)] * 2):
        scene.hit(man, f"s{number}", die)
    return scene
