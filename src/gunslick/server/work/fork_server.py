"""Imported by the fork server, which outlives a server that is killed, and so can clear up."""

import atexit
import os
import shutil
from pathlib import Path

FOLDER = "GUNSLICK_FORK_SERVER_FOLDER"  # a variable that only the fork server is started with

if (folder := Path(os.environ.pop(FOLDER, ""))).name.startswith("pymp-"):
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
