"""The score, kept a second time from the goals as written and from what a spectator sees."""

from collections import Counter

from tests.properties.games import SCENES, last_events, over, played, scenario_of, start

DEFEATED = "dead", "arrested", "broken"


class Scorer:
    def __init__(self, board):
        self.goals, self.values = board["goals"], {k: v["value"] for k, v in board["loot"].items()}
        self.zones = {area["id"]: area["outline"] for area in board["areas"]}
        self.points, self.met = Counter(), [set() for _ in self.goals]

    def inside(self, zone, at):
        """The generated zones are all rectangles."""
        (left, top), _, (right, bottom), _ = self.zones[zone]
        return left <= at[0] <= right and top <= at[1] <= bottom

    def score(self, kind, subjects_of):
        for goal, met in zip(self.goals, self.met, strict=True):
            for subject in subjects_of(goal) if goal["kind"] == kind else ():
                met.add(subject)
                value = self.values[subject] if goal["what"] else 1
                self.points[goal["side"]] += goal["points"] * value

    def after_a_move(self, before, view, events):
        men = view["men"]
        out = {key: man["out"] for key, man in men.items() if not before["men"][key]["out"]}
        brought = {
            (men[event["man"]]["side"], event["zone"], event["loot"])
            for event in events
            if event["kind"] == "bring"
        }
        assert {loot for _, _, loot in brought} == {
            key
            for key, piece in view["loot"].items()
            if piece["brought"] != before["loot"][key]["brought"]
        }
        self.score(
            "bring", lambda g: [p for p in g["what"] if (g["side"], g["zone"], p) in brought]
        )
        self.score("defeat", lambda goal: [man for man in goal["who"] if out.get(man) in DEFEATED])
        left = {key: before["men"][key]["at"] for key in out if out[key] == "left"}
        self.score(
            "escape",
            lambda g: [m for m in g["who"] if m in left and self.inside(g["zone"], left[m])],
        )
        if view["bound"] != before["bound"] or view["ending"] == "sundown":
            self.after_a_bound(men, events)

    def after_a_bound(self, men, events):
        kinds = [event["kind"] for event in events]
        later = events[kinds.index("bound") :] if "bound" in kinds else []
        absent = {event["man"] for event in later if event["kind"] in ("arrive", "revealed")}
        able = [
            man
            for key, man in men.items()
            if man["at"] and not (man["out"] or man["down"] or man["captive"] or key in absent)
        ]

        def holders(zone):
            return {man["side"] for man in able if self.inside(zone, man["at"])}

        self.score("hold", lambda goal: [None] * (holders(goal["zone"]) == {goal["side"]}))

    def at_the_end(self, view):
        def kept(goal):
            safe = (None, False), (goal["side"], False)
            loot = [
                p
                for p in goal["what"]
                if (view["loot"][p]["gone_with"], view["loot"][p]["brought"]) in safe
            ]
            return loot + [m for m in goal["who"] if view["men"][m]["out"] not in ("dead", "left")]

        self.score("keep", kept)

    @property
    def victors(self):
        goals = zip(self.goals, self.met, strict=True)
        return {g["side"] for g, met in goals if g["wins"] and met == {*g["what"], *g["who"]}}


def sides_in_play(view):
    return {man["side"] for man in view["men"].values() if not (man["out"] or man["captive"])}


@over([case for case in SCENES if "goals" in scenario_of(case)])
def test_every_point_has_its_deed_and_the_most_points_win(case):
    match = start(case)
    scorer, before, told = Scorer(match._timeline.game.board()), match.view(), Counter()
    for move in played(case).record()["moves"]:
        match.play(move)
        view, events = match.view(), last_events(match)
        scorer.after_a_move(before, view, events)
        for event in events:
            told[event.get("side")] += event.get("points", 0)
        assert +told == +Counter(view["points"])
        assert (view["ending"] == "goal") == bool(scorer.victors)
        if view["phase"] != "setup" and not scorer.victors:
            assert (view["ending"] == "unopposed") == (len(sides_in_play(view)) == 1)
        if view["ending"] == "unopposed":
            assert told >= scorer.points
            return
        if view["ending"]:
            scorer.at_the_end(view)
        assert +told == +scorer.points
        before = view
    rivals = {side: view["points"][side] for side in scorer.victors or match.seats}
    best = [side for side in rivals if rivals[side] == max(rivals.values())]
    assert list(match.winners) == (best if len(best) == 1 else [])
