import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.shell import COMMAND

pytestmark = pytest.mark.slow

# What bash does at the Tab key. It stays the parent of `gunslick`, which asks what shell it is in.
SESSION = """
gunslick --install-completion > /dev/null
source ~/.bashrc
read -r _ _ _ _ completer _ < <(complete -p gunslick)
for line in "$@"; do
    read -ra COMP_WORDS <<< "$line"
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    $completer gunslick
    echo "${COMPREPLY[@]}"
done
"""
OFFERS = {
    "gunslick s": "serve simulate solve scenario",
    "gunslick scenario import --sq": "--square",
    "gunslick play s": "slade showdown",
    "gunslick simulate slade --rules m": "maedn",
    "gunslick play showdown --scenario d": "dry-wells",
}


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_options_and_values(shell):
    env = shell.env | {"PATH": f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"}
    command = ["bash", "--norc", "-c", SESSION, "bash", *OFFERS]
    ended = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    assert (ended.stderr, ended.stdout.splitlines()) == ("", [*OFFERS.values()])
