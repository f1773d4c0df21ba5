"""A request that the server turns down."""

from http import HTTPStatus


class Refused(Exception):
    """The message is meant for the player, and is shown as it is."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


def stopping() -> Refused:
    return Refused(HTTPStatus.SERVICE_UNAVAILABLE, "The server is stopping; try again shortly")
