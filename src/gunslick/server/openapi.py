"""Adds the socket's messages to the OpenAPI document, which has no standard place for them."""

from pydantic import TypeAdapter

from gunslick.core.game import Json
from gunslick.server.routes.bodies import Hello, SocketMove
from gunslick.server.schema.tables import Pong, SocketError, Update

MESSAGES: Json = {"send": Hello | SocketMove, "receive": Update | SocketError | Pong}


def add_the_socket(openapi: Json) -> Json:
    openapi["x-socket"] = {"path": "/api/tables/{table_id}/live"}
    known = openapi["components"]["schemas"]
    for way, messages in MESSAGES.items():
        schema = TypeAdapter(messages).json_schema(ref_template="#/components/schemas/{model}")
        known |= schema.pop("$defs") | known
        openapi["x-socket"][way] = schema
    return openapi
