"""How much memory there is, and the ways in which libraries say that it ran out."""

import errno
import re
from contextlib import suppress
from pathlib import Path

# A container sees its host's memory, and is killed at its own limit.
CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
# The words of the loader, of C++, of Python's threads and of Pillow.
SYMPTOMS = re.compile(
    "failed to map segment|cannot allocate memory|bad_alloc|can't start new thread|out of memory",
    re.IGNORECASE,
)


def free() -> int:
    import psutil

    limits: list[int] = [psutil.virtual_memory().available]
    for path in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # no such file, or "max"
            limits.append(int(Path(path).read_bytes()))
    return min(limits)


def in_words(size: int) -> str:
    return f"{size / 1e6:.0f} MB" if size < 1e9 else f"{size / 1e9:,.1f} GB"


def ran_out(error: BaseException | None) -> bool:
    """Whether this error, or one that led to it, is for want of memory."""
    while error:
        if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
            return True
        if SYMPTOMS.search(str(error)):
            return True
        error = error.__cause__ or error.__context__
    return False
