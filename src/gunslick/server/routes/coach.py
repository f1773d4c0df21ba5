"""The coach."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["The coach"])
