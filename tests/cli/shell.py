"""The command, run in a folder of its own: in this process, or in a real one."""

import io
import json
import os
import subprocess
import sys
import warnings
from importlib.resources import files
from pathlib import Path

import pytest

from gunslick import cli

COMMAND = str(Path(sys.executable).with_name("gunslick"))
PATIENCE = 300  # seconds; it only runs out when a test fails
REPORTED_GAME = (files("gunslick.showdown") / "records/1981.json").read_text(encoding="utf-8")


class Shell:
    def __init__(self, root, *, spawns=False):
        self.spawns = spawns
        self.folder, self.home = root / "work", root / "home"
        self.folder.mkdir()
        self.env = os.environ | {"HOME": str(self.home), "XDG_DATA_HOME": str(self.home / "data")}

    def start(self, line, env=None, **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command, env = [COMMAND, *line.split()], self.env | (env or {})
        return subprocess.Popen(command, cwd=self.folder, env=env, **pipes | streams)

    def run(self, line, typed="", *, status=0, codec="utf-8", **settings):
        """What it printed, and what it printed as errors. Any of `settings` takes a process."""
        if self.spawns or settings:
            process = self.start(line, **settings)
            printed, ended = process.communicate(typed.encode(), PATIENCE), process.returncode
        else:
            printed, ended = self._call(line, typed)
        out, err = ((text or b"").decode(codec) for text in printed)
        assert "Traceback" not in err, err
        assert ended == status, err
        return out, err

    def _call(self, line, typed):
        """Saves the imports, which are most of what a command costs."""
        stdin, stdout, stderr = (
            io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", write_through=True)
            for text in (typed, "", "")
        )
        own = {"argv": [COMMAND, *line.split()], "path": sys.path.copy()}
        with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
            for name, value in dict(own, stdin=stdin, stdout=stdout, stderr=stderr).items():
                patch.setattr(sys, name, value)
            for name, value in self.env.items() - os.environ.items():
                patch.setenv(name, value)
            patch.chdir(self.folder)
            patch.setattr(cli.stopping, "unwind_on_signals", lambda: None)  # they are pytest's
            with pytest.raises(SystemExit) as ended:
                cli.main()
        for bot in self.folder.glob("*.py"):
            sys.modules.pop(bot.stem, None)
        return (stdout.buffer.getvalue(), stderr.buffer.getvalue()), ended.value.code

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
