"""What a match says of a position or a move."""

from typing import Any


class Answer(dict[str, Any]):
    """Ready for JSON or a data frame. Its keys can be read as attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]
