"""JSON answers, and how each kind of error is put to the client."""

from http import HTTPStatus

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.responses import Response

from gunslick.core.checking import describe
from gunslick.core.errors import GunslickError, SystemFailed
from gunslick.server.refused import Refused

EXPECTED = (Refused, GunslickError, ValidationError, RequestValidationError, HTTPException)


def answer(document: object, status: int = HTTPStatus.OK) -> Response:
    """Spares FastAPI's own encoder, which is slow, a walk through what is JSON already."""
    return answer_with(to_json(document), status)


def answer_with(json: bytes | str, status: int = HTTPStatus.OK) -> Response:
    return Response(json, status, {"cache-control": "no-store"}, media_type="application/json")


def explained(error: Exception) -> tuple[int, str]:
    status, detail = _status_and_cause(error)
    return status, encodable(detail)


def encodable(text: str) -> str:
    """It may quote half a surrogate pair, which JSON can bring in but UTF-8 cannot carry."""
    return text.encode(errors="backslashreplace").decode()


def _status_and_cause(error: Exception) -> tuple[int, str]:
    if isinstance(error, Refused):
        return error.status, str(error)
    if isinstance(error, SystemFailed):
        return HTTPStatus.SERVICE_UNAVAILABLE, str(error)
    if isinstance(error, HTTPException):
        return error.status_code, error.detail
    if isinstance(error, RequestValidationError | ValidationError):
        if any(problem["type"] == "json_invalid" for problem in error.errors()):
            return HTTPStatus.UNPROCESSABLE_ENTITY, "This is not JSON"
        problems = [
            {**problem, "loc": problem["loc"][1:] or ["body"]}
            if problem["loc"][:1] == ("body",)
            else problem
            for problem in error.errors()
        ]
        return HTTPStatus.UNPROCESSABLE_ENTITY, describe(problems)
    return HTTPStatus.UNPROCESSABLE_ENTITY, str(error)


def refusal(error: Exception) -> Response:
    status, detail = explained(error)
    labelled = encodable(getattr(error, "labelled", "") or detail)
    problem = {"detail": detail} | ({"labelled": labelled} if labelled != detail else {})
    response = answer(problem, status)
    response.headers.update(getattr(error, "headers", None) or {})
    if status == HTTPStatus.UNAUTHORIZED:
        response.headers["www-authenticate"] = "Bearer"
    return response
