"""Plays the game that Wally Simon reported, with chosen cards and rolls, and writes its record.

Run it after any change to the default scenario: `python -m scripts.reported_game`.
"""

from pathlib import Path

from gunslick.core.game import Json
from gunslick.core.match import Match
from gunslick.core.records import as_text
from gunslick.core.timeline import Timeline
from gunslick.showdown.game import Showdown
from gunslick.showdown.inches import to_point, to_spot, write_point
from gunslick.showdown.pathfinding.scout import new_scout
from gunslick.showdown.pathfinding.steps import arms_length, head_for
from gunslick.showdown.rules.geometry import Point
from gunslick.showdown.rules.move import Action, Move
from gunslick.showdown.text.notation import write_move

RECORD = Path(__file__).parents[1] / "src/gunslick/showdown/records/1981.json"

RED, BLUE, GREY = "texas-red", "jim-blue", "kid-grey"
PIERCE, BROWN, BOB = "jim-pierce", "two-gun-brown", "bad-bob"
SHEFF = "sheff"


class Director:
    """Stacks the decks, so that each card comes up when the story needs it."""

    def __init__(self) -> None:
        self.game = Showdown({})
        self.match = Match(Timeline(self.game, {}))
        self.scout = new_scout(self.game.scenario.roads)
        self.riding_to: dict[str, Point] = {}

    def place(self, name: str, part: str = "", east: float = 0, south: float = 0) -> Point:
        """So far from the middle of a zone, or of a building's first door or window."""
        [area] = [area for area in self.game.scenario.document.areas if area.key == name]
        x1, y1, x2, y2 = getattr(area, part)[0] if part else area.rect or ()
        return to_point([(x1 + x2) / 2 + east, (y1 + y2) / 2 + south])

    def man(self, man: str) -> Json:
        figure: Json = self.match.view("butters")["men"][man]
        return figure

    def at(self, man: str) -> Point:
        return to_point(self.man(man)["at"])

    def play(self, *moves: str) -> None:
        for move in moves:
            self.match.play(move)

    def card(self, man: str, *moves: str) -> None:
        while f"card {man}" not in self.match.chances():
            self.spare_card()
        self.play(f"card {man}", *moves)

    def come_round(self, man: str) -> None:
        while self.man(man)["down"]:
            self.card(man)

    def spare_card(self) -> None:
        """The one that matters least: a dead man's, a Horse Card, or that of a man who waits."""
        cards = [move.removeprefix("card ") for move in self.match.chances()]
        men = [card for card in cards if card != "horse"]
        dead = [man for man in men if self.man(man)["dead"]]
        if not dead and "horse" in cards:
            self.horse_card()
            return
        self.card((dead or men)[0])
        if self.match.to_act != "chance":
            self.play("wait")

    def horse_card(self) -> None:
        self.card("horse")
        while self.match.view()["phase"] == "ride":
            for man, goal in self.riding_to.items():
                horse = self.man(man)["horse"]
                if horse and self.man(man)["side"] == self.match.to_act:
                    ride = Move(Action.RIDE, self.game.scenario.cast.horses.find(horse))
                    self.play(*self.toward(man, ride, goal, 0))
            if self.match.to_act:
                self.play("done")

    def toward(self, man: str, move: Move, goal: Point, short: int) -> list[str]:
        """The next move on his way, unless he is there."""
        going = head_for(self.game.town, self.scout, move, self.at(man), goal, short)
        return [write_move(self.game.scenario.cast, move)] if going else []

    def step(self, man: str, goal: Point, short: int = 0, action: Action = Action.MOVE) -> None:
        self.card(man, *self.toward(man, Move(action), goal, short))

    def go(self, man: str, goal: Point, reach: bool = False, action: Action = Action.MOVE) -> None:
        """As many cards as it takes to get there, or within reach."""
        town = self.game.town
        while self.toward(man, Move(action), goal, town.reach if reach else 0):
            self.step(man, goal, arms_length(town) if reach else 0, action)

    def ride_up(self, man: str) -> None:
        while self.match.to_act and self.man(man)["at"] != to_spot(self.riding_to[man]):
            self.horse_card()


def the_gangs_ride_in(show: Director) -> None:
    window = show.place("house-b", "windows", south=0.7)
    show.play(f"hide {GREY} {write_point(window)}", f"ready {RED}", "done")
    show.play(f"ready {PIERCE}", f"ready {BROWN}", "done", "deck butters")
    show.riding_to = {
        RED: show.place("centre", east=-3.5, south=-2),
        BLUE: show.place("house-a", "doors", east=0.5, south=1),
        PIERCE: show.place("house-a", "doors", east=-2, south=2),
        BROWN: show.place("centre", east=-2, south=5),
        BOB: show.place("centre", south=0.5),
    }
    show.horse_card()
    show.horse_card()
    show.card(RED, "holster")
    show.card(BROWN, "holster")
    show.card(PIERCE, "holster")
    show.card(GREY, "draw")
    show.ride_up(PIERCE)


def the_sheff_keeps_order(show: Director) -> None:
    show.card(PIERCE, "dismount")
    show.card(GREY, f"fire {PIERCE} 3", "roll 71")
    show.go(SHEFF, show.place("house-b", "doors"))
    show.card(SHEFF, f"fire {GREY} 3", "roll 22", "wound 3")
    show.card(BOB, "dismount")
    show.ride_up(BLUE)
    show.card(BLUE, "dismount")
    show.card(BOB, "prone")
    show.step(BLUE, show.game.town.gold, arms_length(show.game.town))
    show.card(BOB, "stand")


def all_hell_breaks_loose(show: Director) -> None:
    show.card(RED, "draw")
    show.card(BROWN, "draw")
    show.card(RED, f"fire {BROWN} 2", "roll 64")
    show.card(BROWN, f"fire {RED} 2", "roll 88")
    show.card(RED, f"fire {BROWN} 4", "roll 17", "wound 2")
    show.come_round(BROWN)
    show.go(BLUE, show.game.town.gold, reach=True)
    show.card(BROWN, f"fire {RED} 4", "roll 9", "wound 6")
    show.step(BLUE, show.riding_to[BLUE], action=Action.DRAG)
    show.step(SHEFF, show.place("centre", east=2.8, south=1.5))
    show.go(BLUE, show.riding_to[BLUE], reach=True, action=Action.DRAG)
    show.card(PIERCE, "draw")
    show.card(GREY)
    show.card(PIERCE, f"fire {BLUE} 3", "roll 31", "wound 1")
    show.card(SHEFF, f"fire {PIERCE} 2", "roll 40", "wound 5")


def kid_grey_tries_again(show: Director) -> None:
    show.come_round(GREY)
    show.card(BROWN, "stand")
    show.step(BOB, show.place("centre", east=-1, south=-2))
    show.card(GREY, "stand")
    show.step(BOB, show.place("centre", east=2, south=-3))
    show.step(GREY, show.at(SHEFF), arms_length(show.game.town))
    show.card(BROWN, "reload")
    show.step(GREY, show.at(SHEFF), arms_length(show.game.town))
    show.step(BROWN, show.place("centre", east=-1, south=1.5))
    show.card(GREY, f"fire {SHEFF} 3", "roll 93")
    show.card(SHEFF, f"fire {GREY} 2", "roll 12", "wound 5")


def jim_blue_gets_away(show: Director) -> None:
    show.come_round(BLUE)
    show.card(BLUE, "stand")
    show.card(PIERCE)
    show.card(BLUE, f"sling {BLUE}-horse")
    show.card(BOB, f"yell {BLUE}")
    show.card(BLUE, f"mount {BLUE}-horse")
    show.riding_to = {BLUE: show.game.town.way_out}
    show.card(BROWN, f"yell {BLUE}")
    show.card(SHEFF, f"fire {BROWN} 1", "roll 35", "wound 3")
    show.horse_card()
    show.card(SHEFF, f"fire {BOB} 1", "roll 48", "wound 4")
    show.horse_card()
    show.card(SHEFF, f"fire {PIERCE} 1", "roll 77")
    show.ride_up(BLUE)


def reported_game() -> Match:
    show = Director()
    the_gangs_ride_in(show)
    the_sheff_keeps_order(show)
    all_hell_breaks_loose(show)
    kid_grey_tries_again(show)
    jim_blue_gets_away(show)
    return show.match


if __name__ == "__main__":
    RECORD.write_text(as_text(reported_game().record()), encoding="utf-8")
