"""Whole campaigns between deputies: who wins each scene, with how many men, and how they end."""

import sys
from collections import Counter, defaultdict
from statistics import mean

from gunslick.core.dice import Dice, seeded
from gunslick.core.game import Json
from gunslick.core.rule import rule
from gunslick.jit.compiler import compiled, pack
from gunslick.jit.packing import unpack
from gunslick.showdown.bots.choose import DEPUTY
from gunslick.showdown.bots.playout import Scratch, new_scratch, play_out
from gunslick.showdown.campaign import reading
from gunslick.showdown.campaign.document import Campaign
from gunslick.showdown.campaign.tale import Tale, sequel_to
from gunslick.showdown.game import Showdown
from gunslick.showdown.pathfinding.roads import Roads
from gunslick.showdown.rules.state import State
from gunslick.showdown.rules.town import Town

CAMPAIGNS = 2000


@rule
def between_deputies(town: Town, state: State, scratch: Scratch, dice: Dice) -> int:
    return play_out(town, state, (DEPUTY, DEPUTY, DEPUTY, DEPUTY, DEPUTY), scratch, dice, None)


play = compiled(between_deputies)


def last_view(game: Showdown, roads: Roads, dice: Dice) -> Json:
    start = game.start(None)
    play(pack(game.town), state := pack(start), pack(new_scratch(game.town, roads)), dice)
    return game.view(unpack(state, start), None)


def main(name: str = "dry-year", count: str | int = CAMPAIGNS) -> None:
    gathered = reading.find(name)
    begun = Tale.begun(Campaign.model_validate(gathered.whole()))
    views, endings = defaultdict[str, list[Json]](list), Counter[str]()
    for number in range(int(count)):
        tale, scenario, ending = begun, begun.campaign.scenes[0].scenario, None
        dice = pack(seeded(1, number))
        while not ending:
            game = Showdown({"scenario": scenario})
            # Losses change no map, so one survey serves a scene every time.
            views[tale.scene].append(
                view := last_view(game, gathered.scenes[tale.scene].roads, dice)
            )
            sequel = sequel_to(tale, game.scenario, view, "")
            tale, scenario, ending = sequel.tale, sequel.scenario, sequel.ending
        endings[ending.name] += 1
    for key, scene in gathered.scenes.items():
        print(f"{scene.document.name}, played {len(views[key]):,} times")
        for side in scene.cast.sides.ids if views[key] else ():
            won = mean(view["winners"] == [side] for view in views[key])
            men = mean(sum(m["side"] == side for m in v["men"].values()) for v in views[key])
            print(f"  {side}: wins {won:.1%}, starts with {men:.1f} men")
        drawn = sum(not view["winners"] for view in views[key])
        print(f"  drawn: {drawn / (len(views[key]) or 1):.1%}")
        print(f"  ends: {dict(Counter(view['ending'] for view in views[key]))}")
    for title, times in endings.most_common():
        print(f"{title}: {times / int(count):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
