"""The file of weights: a line that names it, a SHA-256 digest, and little-endian 32-bit floats."""

import hashlib
from functools import cache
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
HEADING = b"gunslick slade marshal 1\n"
DIGEST_BYTES = hashlib.sha256().digest_size
LARGEST = 2_000_000  # bytes
CACHE_LINE = 64


def as_bytes(weights: Weights) -> bytes:
    floats = weights.astype("<f4").tobytes()
    return HEADING + hashlib.sha256(floats).digest() + floats


def read(path: Path) -> Weights:
    with reported_as(GunslickError, path):
        data = read_binary(path, LARGEST)
        if not data.startswith(HEADING):
            raise GunslickError("The file holds no weights for this release's marshal")
        body = data.removeprefix(HEADING)
        digest, floats = body[:DIGEST_BYTES], body[DIGEST_BYTES:]
        if len(floats) != 4 * WEIGHTS or hashlib.sha256(floats).digest() != digest:
            raise GunslickError("The marshal's weights are damaged or cut off")
        weights = np.frombuffer(floats, "<f4").astype(np.float32)
        if not np.isfinite(weights).all():
            raise GunslickError("Some of the marshal's weights are not numbers")
    return weights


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
