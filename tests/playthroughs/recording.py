"""Seeded games, and all that the public interfaces say of them.

python -m tests.playthroughs.recording FOLDER

writes each in full, for comparing two checkouts. `digests.json` there is the one to commit here
when a change of behaviour is meant.
"""

import hashlib
import json
import random
import re
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pypdfium2

import gunslick

SET_UPS = {
    "slade": ("slade", {}),
    "partners": ("slade", {"partners": True, "money": True, "rules": "quick"}),
    "maedn": ("slade", {"players": 2, "rules": "maedn"}),
    "gunslick": ("showdown", {}),
    "dry-wells": ("showdown", {"scenario": "dry-wells"}),
    "copper-junction": ("showdown", {"scenario": "copper-junction"}),
}
MOST_MOVES = 250
LOOK_EVERY = 6  # plies, for what is slow to ask
# By the keys that tell what a table is.
GAINED = {
    "phase posse": "points loot firer shaken",
    "dander wanted": "out captive awaited enters_at weapon stowed aim carries",
    "areas ordinances": "format steeds loot goals",
    "lawman chambers": "weapons skill nerve arrives zone hides captive",
    "id law": "briefing",
    "outline doors": "conceals",
    "kind text": "loot",
    "hider hideouts": "placing aims places hindrances guns win",
    "move named": "things cargo",
    "action reach": "loot",
    "deaf coach": "out captive awaited weapon stowed aim coach",
    "deeds untapped": "named rounds aims exits luggage snaps brings stage witnesses holding "
    "draws_on",
}
BARE_VERBS = "wait draw holster reload prone stand dismount seize done enter pass fire move fly"


def played(name, bot, seed=1):
    """The match after each move."""
    game, options = SET_UPS[name]
    match, dice = gunslick.new(game, **options), random.Random(seed)
    for _ in range(MOST_MOVES):
        yield match
        if match.to_act is None:
            return
        match.roll(dice) if match.to_act == "chance" else match.play(
            match.suggest(bot, dice.getrandbits(32))
        )


def refusals(match):
    view = match.view()
    man, horse = ([*view.get(key, ["nobody"])][-1] for key in ("men", "horses"))
    tried = [*BARE_VERBS.split(), f"fire {man} 2", "move 1,1", "drag 1,1", f"ride {horse} 1,1"]
    tried += [f"{verb} {horse}" for verb in ("mount", "sling", "unsling")]
    for move in (*tried, f"yell {man}", f"ready {man}", f"hide {man} 1,1", "move 3", "move j1"):
        try:
            match.copy().play(move)
        except gunslick.IllegalMove as error:
            yield f"{move}: {error}"


def match_of(name):
    for bot in ("deputy", "random"):
        for ply, match in enumerate(played(name, bot)):
            yield match.view()
            if ply % LOOK_EVERY == 0:
                yield [match.legal(), [*map(match.view, match.seats)], [*refusals(match)]]
        yield [match.record(), [match.log(seat) for seat in (None, *match.seats)]]


def environment_of(name):
    game, options = SET_UPS[name]
    env, dice = import_module(f"gunslick.envs.{game}_v0").env(**options), random.Random(1)
    env.reset(seed=1)
    yield [env.unwrapped.action_names, env.unwrapped.feature_names]
    for agent in env.agent_iter(MOST_MOVES):
        seen, reward, over, cut_off, _ = env.last()
        yield [agent, reward, seen["observation"].tolist(), seen["action_mask"].tolist()]
        env.step(None if over or cut_off else dice.choice(seen["action_mask"].nonzero()[0]))


def study_of(name):
    game, options = SET_UPS[name]
    seats = len(gunslick.new(game, **options).seats)
    for bots in (["deputy"] * seats, ["random", *["deputy"] * (seats - 1)]):
        report = gunslick.simulate(game, 200, bots, workers=1, progress=id, **options)
        lines = report.as_csv().splitlines()
        yield [line for line in lines if line.split(",")[1] not in ("liveliness", "waits")]


def marshal_of(name):
    *_, match = played(name, "deputy")
    for seed in range(6):
        while match.undo() and match.to_act == "chance":
            pass
        yield match.suggest("marshal", seed)


def table_of(client, name):
    game, options = SET_UPS[name]
    for ply, match in enumerate(played(name, "random" if game == "showdown" else "deputy")):
        if ply % (3 * LOOK_EVERY) == 0 and match.to_act in match.seats:
            table = client.table(game=game, options=options, moves=match.record()["moves"])
            answer = table.get("/prompt", match.to_act).json()
            for action in answer["prompt"].get("actions", ()):
                del action["label"]  # added since the recording
            yield answer
    yield client.post("api/replays", json=match.record()).json()
    for bot in ("deputy", "random") if game == "showdown" else ():
        *_, match = played(name, bot)
        yield client.post("api/gazette", json=match.record()).text.splitlines()


def pad_of(client, name):
    asked, dice = SET_UPS[name][1] | {"entries": []}, random.Random(1)
    for _ in range(60):
        answer = client.post("api/pad", json=asked).json()
        choices = answer["choices"]
        del choices["labels"]  # added since the recording
        yield [choices, answer["view"], answer["events"][-3:]]
        shots = [f"fire {man} 1 at 4 cover" for man in choices["targets"]]
        if not (options := choices["chance"] or choices["deeds"] + shots):
            return
        asked["entries"] = [*answer["entries"], dice.choice(options)]


def kit_of(client, name):
    game, options = SET_UPS[name]
    wish = {"options": options} if game == "slade" else options
    for page in pypdfium2.PdfDocument(client.post(f"api/kits/{game}?tiles=0", json=wish).content):
        yield re.split(r"\s*\n", page.get_textpage().get_text_range())


TOWNS = [name for name, (game, _) in SET_UPS.items() if game == "showdown"]
PLAIN = {match_of: SET_UPS}
COMPILED = {environment_of: SET_UPS, study_of: SET_UPS, marshal_of: ("slade", "gunslick")}
SERVED = {table_of: SET_UPS, pad_of: TOWNS, kit_of: ("maedn", *TOWNS)}


def title(part, name):
    return f"{part.__name__}_{name}"


def as_released(told):
    """Without the keys that answers have gained since."""
    if isinstance(told, list):
        return [*map(as_released, told)]
    if not isinstance(told, dict):
        return told
    gained = " ".join(keys for marks, keys in GAINED.items() if told.keys() >= set(marks.split()))
    return {key: as_released(value) for key, value in told.items() if key not in gained.split()}


def recorded(part, *arguments):
    unordered = part is pad_of  # the order of its keys changes from run to run
    told = map(as_released, part(*arguments))
    lines = (json.dumps(line, default=int, sort_keys=unordered) for line in told)
    return "".join(line + "\n" for line in lines)


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def main(folder):
    from tests.server.client import Client
    from tests.support.serving import Server

    folder.mkdir(exist_ok=True)
    digests = {}
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as s, Client(s.url) as client:
        for part, names in (PLAIN | SERVED | COMPILED).items():
            for name in names:
                text = recorded(part, *([client] if part in SERVED else []), name)
                (folder / f"{title(part, name)}.jsonl").write_text(text)
                digests[title(part, name)] = digest(text)
    (folder / "digests.json").write_text(json.dumps(digests, indent=2) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
