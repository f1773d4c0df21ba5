"""The client's modules under Node, for what needs no page."""

import json
import subprocess
from importlib.resources import files

RUN = """
import {{ json }} from "node:stream/consumers";
globalThis.addEventListener = () => {{}}; // some modules listen as soon as they are imported
const cases = await json(process.stdin);
console.log(JSON.stringify(await Promise.all(cases.map({function}))));
"""


def mapped(function, cases):
    """What a JavaScript function returns for each case. It imports from the client's folder."""
    command = ["node", "--input-type=module", "--eval", RUN.format(function=function)]
    asked = json.dumps(cases).encode()
    return json.loads(subprocess.check_output(command, input=asked, cwd=files("gunslick") / "web"))
