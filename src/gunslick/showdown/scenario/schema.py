"""The format as a JSON Schema, made from the models. scenarios/schema.json is a copy.

It describes the plain spelling. The reader takes more, such as keys in capitals.
"""

import json
from typing import Any

from gunslick.core.game import Json
from gunslick.showdown.scenario.document import FORMAT, Document

# What an editor shows for a key.
MEANINGS = {
    "format": "The version of the format.",
    "name": "As it is shown.",
    "id": "How moves and other keys refer to it. Without one, Big Ed is big-ed.",
    "story": "A paragraph that sets the scene.",
    "table": "The table's size.",
    "width": "Inches from left to right.",
    "height": "Inches from top to bottom.",
    "rules": "Time, paces and the law's powers.",
    "bounds": "Times through the decks before sundown.",
    "horse_cards": "Horse Cards in all the decks together.",
    "walk": "Inches on a man's card.",
    "ride": "Inches on a Horse Card.",
    "drag": "Inches on a man's card, with the sack.",
    "reach": "Inches at which a man can handle the sack or a horse.",
    "seize": "Whether the law can win by seizing the sack out of doors.",
    "posse": "Bounds until the law wins, if it is killed with the gold unmoved. 0 is never.",
    "gunfire": "What changes the chance to hit, in per cent.",
    "per_round": "Added for each round fired.",
    "prone": "Taken off against a prone man, unless cover takes off more.",
    "cover": "Taken off against a man in cover, unless lying prone takes off more.",
    "per_wound": "Taken off for each of the firer's wounds.",
    "cover_within": "Cover counts this many inches from the target.",
    "deafens_within": "A miss from this many inches deafens.",
    "wounds": "What a hit does.",
    "per_earlier_wound": "Added to the wound die.",
    "cards_down": "Cards down for a total of 1, 2 and so on. A total past the end kills.",
    "weapons": "By name.",
    "accuracy": "The chance to hit in per cent, before the range is taken off.",
    "rounds": "How many it holds.",
    "gangs": "In seat order. Each has a deck.",
    "law": "One more side, whose cards are spread over the gangs' decks.",
    "men": "The side's men.",
    "cards": "His cards in a bound: how quick he is.",
    "weapon": "One of `weapons`.",
    "at": "[x, y] in inches from the top left corner, with y downward.",
    "mounted": "Whether he starts on a horse of his own.",
    "hides": "Instead of `at`: his player picks a spot in a house. Only for a gang's man on foot.",
    "horses": "Riderless horses.",
    "ordinances": "What the law warns men about, and then shoots them for.",
    "forbids": "The offence.",
    "zone": "The id of the zone or building where it holds. Without one it holds everywhere.",
    "gold": "The sack, and where it must go.",
    "exit": "The id of the zone that the sack must reach.",
    "buildings": "Houses with walls round them. Men can hide there, and horses stay out.",
    "rect": "[x1, y1, x2, y2] of two opposite corners.",
    "outline": "Instead of `rect`: a list of corners.",
    "doors": "Gaps, each [x1, y1, x2, y2] along one wall.",
    "windows": "Cover, each [x1, y1, x2, y2] along one wall.",
    "zones": "Named areas without walls.",
    "look": "Only paint: it takes banks to keep men out of water.",
    "indoor": "Whether it is a house.",
    "walls": "Lines that stop men and horses.",
    "kind": "A wall also blocks sight. A bank does not, a door is only paint, the rest give cover.",
    "points": "The spots that the line runs through.",
    "picture": "A background over the whole table, as 'data:image/jpeg;base64,...' (png, webp).",
}
ONE_SHAPE = {"oneOf": [{"required": ["rect"]}, {"required": ["outline"]}]}
HIDES = {"properties": {"hides": {"const": True}}, "required": ["hides"]}
ON_FOOT = {"properties": {"mounted": {"const": False}}, "not": {"required": ["at"]}}
# What the models check in code.
CONDITIONS: dict[str, Json] = {
    "Building": ONE_SHAPE,
    "Zone": ONE_SHAPE,
    "Man": {"if": HIDES, "then": ON_FOOT, "else": {"required": ["at"]}},
}
# Pydantic leaves its own words for a bound that follows a validator.
KEYWORDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum"}


def schema() -> Json:
    made = _plain(Document.model_json_schema(ref_template="#/definitions/{model}"))
    models = made["definitions"] = made.pop("$defs")
    for name, model in {**models, "Document": made}.items():
        model.pop("description", None)
        model |= CONDITIONS.get(name, {})
        for key, value in model["properties"].items():
            if "$ref" in value:  # draft 7 ignores what stands beside one
                value["allOf"] = [{"$ref": value.pop("$ref")}]
            value["description"] = MEANINGS[key]
    made["properties"]["format"]["maximum"] = FORMAT
    made["properties"]["picture"]["pattern"] = "^data:image/(jpeg|png|webp);base64,"
    # Draft 7 is the one that TOML editors know.
    dialect = "http://json-schema.org/draft-07/schema#"
    return {"$schema": dialect, "title": "A scenario for Showdown at Gunslick", **made}


def as_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def _plain(node: Any) -> Any:
    """Without titles, and without null, which TOML does not have."""
    if isinstance(node, list):
        return [_plain(item) for item in node]
    if not isinstance(node, dict):
        return node
    if {"type": "null"} in node.get("anyOf", ()):
        node = node["anyOf"][0] | {key: node[key] for key in node if key != "anyOf"}
    kept = ((key, value) for key, value in node.items() if key != "title" and value is not None)
    return {KEYWORDS.get(key, key): _plain(value) for key, value in kept}
