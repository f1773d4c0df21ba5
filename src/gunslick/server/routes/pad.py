"""The umpire's pad."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["The umpire's pad"])
