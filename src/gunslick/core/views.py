"""The dictionaries that a match hands out."""

from typing import Any

from gunslick.core.game import Game, Json


class ViewToActOn(dict[str, Any]):
    """That of the seat to act. It keeps what it was made from, for a bot that wants numbers."""

    def __init__(self, game: Game[Any], state: Any, seat: str) -> None:
        super().__init__(game.view(state, seat))
        self.game, self.known = game, game.known(state, seat)

    def __reduce__(self) -> tuple[type[Json], tuple[Json]]:
        return dict, (dict(self),)


class Answer(dict[str, Any]):
    """Ready for JSON or a data frame. Its keys can be read as attributes too."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]
