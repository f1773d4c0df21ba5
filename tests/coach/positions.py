"""Positions in which one move is plainly the best."""

from gunslick import catalog

# Green's last marble is about to win, and stands two holes before Red's on 20.
LAST_CHANCE = {
    "players": 2,
    "first": "red",
    "position": {"red": [20, 50, "j2", "j4"], "green": [50, "j2", "j3", "j4"]},
}
SAVED = ["spin 2", "move 20"]
THROWN_AWAY = ["spin 2", "move 50", "spin 5", "move 50"]

GUN = {"cards": 4, "weapon": "revolver"}
# Either man can drag the sack out of town on his next card.
AT_THE_GATE = {
    "scenario": {
        "format": 1,
        "name": "The Gate",
        "table": {"width": 12, "height": 12},
        "weapons": {"revolver": {"accuracy": 39, "rounds": 6}},
        "gold": {"at": [6, 9], "exit": "trail"},
        "gangs": [
            {"name": "Drovers", "men": [{"id": "ed", "name": "Big Ed", "at": [5.5, 9], **GUN}]},
            {"name": "Miners", "men": [{"name": "Dusty", "at": [6.5, 9], **GUN}]},
        ],
        "zones": [{"name": "Trail", "rect": [2, 10, 10, 12]}],
    }
}
EDS_CARD = ["done", "done", "deck drovers", "card ed"]
DITHERED = [*EDS_CARD, "prone", "card dusty", "drag 6.5,10.5"]


def record(game, options, moves):
    return {"format": 1, "game": game, "options": options, "moves": moves}


def timeline(game, options, moves):
    return catalog.open_record(record(game, options, moves))
