"""The installed command, run as a user runs it: a real process in a folder of its own."""

import json
import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("gunslick"))
PATIENCE = 300  # seconds; it only runs out when a test fails
REPORTED_GAME = (files("gunslick.showdown") / "records/1981.json").read_text(encoding="utf-8")


class Shell:
    def __init__(self, root):
        self.folder, self.home = root / "work", root / "home"
        self.folder.mkdir()
        self.env = os.environ | {"HOME": str(self.home), "XDG_DATA_HOME": str(self.home / "data")}

    def start(self, line, env=None, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command, env = [COMMAND, *line.split()], self.env | (env or {})
        return subprocess.Popen(command, cwd=self.folder, env=env, **pipes | streams)

    def run(self, line, typed="", *, status=0, codec="utf-8", **settings):
        """What it printed, and what it printed as errors."""
        process = self.start(line, **settings)
        printed = process.communicate(typed.encode(), PATIENCE)
        out, err = ((text or b"").decode(codec) for text in printed)
        assert "Traceback" not in err, err
        assert process.returncode == status, err
        return out, err

    def json(self, line, typed=""):
        return json.loads(self.run(f"{line} --json", typed)[0])

    def refusal(self, line, **settings):
        out, err = self.run(line, status=2, **settings)
        assert not out
        return err

    def write(self, name, text, encoding="utf-8"):
        (self.folder / name).write_text(text, encoding=encoding)

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def moves(self, name):
        return json.loads(self.read(name))["moves"]

    @property
    def files(self):
        return sorted(path.name for path in self.folder.iterdir() if path.is_file())

    @property
    def spares(self):
        return list(self.home.rglob("*.json"))
