"""Prints the types of the OpenAPI document as one JSON Schema, from which json2ts makes the
client's types. `make check-javascript` runs both."""

import json
import sqlite3

from gunslick.server.app import create_app
from gunslick.server.limits import Limits
from gunslick.server.site import Site

if __name__ == "__main__":
    openapi = create_app(sqlite3.connect(":memory:"), Site(), Limits()).app.openapi()
    for schema in openapi["components"]["schemas"].values():
        for name, field in schema.get("properties", {}).items():
            field.pop("title", None)  # json2ts would make a type of each
            if "default" in field:  # the server always sends it
                schema.setdefault("required", []).append(name)
    every = [{"$ref": f"#/components/schemas/{name}"} for name in openapi["components"]["schemas"]]
    answers = {"socket": openapi["x-socket"]["receive"], "any": {"anyOf": every}}
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            content = next(iter(operation["responses"].values())).get("content", {})
            answer = next(iter(content.values()), {"schema": {"type": "null"}})
            answers[f"{method} {path.removeprefix('/api/')}"] = answer["schema"]
    root = {"title": "Answers", "properties": answers, "required": [*answers]}
    print(json.dumps(root | {"components": openapi["components"]}))
