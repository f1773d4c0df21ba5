"""The workshop."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["The workshop"])
