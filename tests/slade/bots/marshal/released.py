import hashlib


def as_released(weights):
    """The file that release 0.1.0 wrote."""
    floats = weights.astype("<f4").tobytes()
    return b"gunslick slade marshal 1\n" + hashlib.sha256(floats).digest() + floats
