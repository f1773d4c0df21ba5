"""The file of weights: a NumPy archive with one array of 32-bit floats, named `weights`."""

import hashlib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from gunslick.core.errors import GunslickError, reported_as
from gunslick.core.files import read_binary
from gunslick.jit.packing import blank_rows
from gunslick.slade.bots.marshal.network import WEIGHTS, Network

Weights: TypeAlias = NDArray[np.float32]

SHIPPED = Path(__file__).with_name("weights.bin")
# Release 0.1.0 wrote this line, a SHA-256 digest, and the weights as little-endian floats.
OLD_HEADING = b"gunslick slade marshal 1\n"
LARGEST = 2_000_000  # bytes
CACHE_LINE = 64


def as_bytes(weights: Weights) -> bytes:
    np.savez(file := BytesIO(), weights=weights)
    return file.getvalue()


def read(path: Path) -> Weights:
    with reported_as(GunslickError, path):
        weights = _array_in(read_binary(path, LARGEST))
        if weights is None or weights.shape != (WEIGHTS,) or weights.dtype != np.float32:
            raise GunslickError("The marshal's weights are damaged or cut off")
        if not np.isfinite(weights).all():
            raise GunslickError("Some of the marshal's weights are not numbers")
    return weights


def _array_in(data: bytes) -> Weights | None:
    if data.startswith(OLD_HEADING):
        digest, floats = data[len(OLD_HEADING) : -4 * WEIGHTS], data[-4 * WEIGHTS :]
        return np.frombuffer(floats, "<f4") if hashlib.sha256(floats).digest() == digest else None
    if not data.startswith(b"PK"):
        raise GunslickError("The file holds no weights for this release's marshal")
    try:
        return cast(Weights, np.load(BytesIO(data))["weights"])
    except Exception:  # zipfile, zlib and NumPy each have several errors for damage
        return None


def network_of(weights: Weights) -> Network:
    """Packed, and on a cache line's edge, so that no vector of weights straddles two."""
    layout = blank_rows(Network, 0).dtype
    room = np.zeros(layout.itemsize + CACHE_LINE, np.uint8)
    rows = room[-room.ctypes.data % CACHE_LINE :][: layout.itemsize].view(layout)
    rows["weights"] = weights
    return cast(Network, rows[0])


@cache
def shipped() -> Network:
    return network_of(read(SHIPPED))
