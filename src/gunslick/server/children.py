"""Modules of ours that run as child processes, for work that would hold the GIL or must stop."""

import asyncio
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any


@asynccontextmanager
async def child_running(module: str, *arguments: str, **pipes: Any) -> AsyncIterator[Process]:
    """It is killed when the block ends."""
    # Without -P, a file in the folder where the server was started could stand in for a module.
    command = sys.executable, "-P", "-m", module, *arguments
    # In a session of its own, it is spared the Ctrl-C that is meant for the server.
    child = await asyncio.create_subprocess_exec(*command, start_new_session=True, **pipes)
    try:
        yield child
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate()
