"""JSON that both games send, for OpenAPI and the client's types."""

from typing_extensions import TypedDict


class FormField(TypedDict, total=False):
    label: str
    description: str
    min: float
    max: float
    step: float
    range: str
    longest: int
