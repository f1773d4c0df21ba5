"""The hosting page's example of a proxy, read from the page and run in a real nginx."""

import base64
import json
import os
import random
import re
import shlex
import socket
import subprocess
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from PIL import Image
from websockets.sync.client import connect

from gunslick.server.limits import Limits
from gunslick.showdown.workshop.drafts import blank
from tests.server.client import eventually
from tests.showdown.workshop import charts
from tests.support import programs
from tests.support.serving import Server

pytestmark = pytest.mark.slow

PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
SECTION = PAGE.read_text(encoding="utf-8").partition("## Behind a proxy")[2].partition("\n## ")[0]
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", SECTION, re.S))
PUBLIC = urlsplit(shlex.split(EXAMPLES["sh"].partition("--url")[2])[0])
ORIGIN = f"{PUBLIC.scheme}://{PUBLIC.netloc}"
USUAL_ADDRESS = "127.0.0.1:8960"
# One process, which stays the test's user and so can write to the test's folder.
AROUND_IT = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; scgi_temp_path scgi; uwsgi_temp_path uwsgi;
    server {{
        listen 127.0.0.1:{port};
        {example}
    }}
}}
"""


@contextmanager
def behind_nginx(folder, example):
    """Talks to it as a page at the public address would. Nothing has been compiled yet."""
    server = Server(folder, "--url", PUBLIC.geturl())
    server.settings["env"] = os.environ | {"GUNSLICK_CACHE": str(folder / "cache")}
    with server:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        # The one change: the usual port may be taken by a server that is not the test's.
        assert example.count(USUAL_ADDRESS) == 1
        example = example.replace(USUAL_ADDRESS, f"127.0.0.1:{server.port}")
        (folder / "nginx.conf").write_text(AROUND_IT.format(port=port, example=example))
        command = [programs.path_of("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        headers = {"host": PUBLIC.netloc, "origin": ORIGIN}
        url = f"http://127.0.0.1:{port}{PUBLIC.path}"
        with (
            subprocess.Popen(command) as nginx,
            httpx.Client(base_url=url, headers=headers, timeout=900, trust_env=False) as client,
        ):
            try:
                eventually((folder / "nginx.pid").exists)
                yield client
            finally:
                nginx.terminate()


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with behind_nginx(tmp_path_factory.mktemp("nginx"), EXAMPLES["nginx"]) as client:
        yield client


def test_the_first_study_outlasts_its_compiling(visitor):
    study_to_the_end(visitor)


def test_it_does_so_behind_an_impatient_proxy_too(tmp_path):
    """As with nginx's own 60 s, on a machine that compiles four times as slowly."""
    hasty, changes = re.subn(r"(?<=proxy_read_timeout )\w+", "15s", EXAMPLES["nginx"])
    assert changes == 1
    with behind_nginx(tmp_path, hasty) as client:
        study_to_the_end(client)


def study_to_the_end(visitor):
    question = {"scenario": blank(), "games": 1000}
    with visitor.stream("POST", "api/workshop/studies", json=question) as answer:
        assert answer.status_code == 200
        news = [json.loads(line) for line in answer.iter_lines() if line.strip()]
    assert any(item.get("compiling") for item in news)
    assert news[-1].get("finished"), news[-1]


def test_a_map_of_20_mb_is_imported(visitor):
    side = 2250
    noise = Image.frombytes("RGB", (side, side), random.Random(1).randbytes(3 * side * side))
    noise.save(picture := BytesIO(), "png", compress_level=0)
    chart = charts.chart(**charts.street(), image=base64.b64encode(picture.getvalue()).decode())
    assert len(chart) > 20_000_000
    answer = visitor.post("api/workshop/maps", content=chart)
    assert answer.status_code == 200, answer.text
    assert answer.json()["document"]["picture"].startswith("data:image/")


def test_a_map_of_the_greatest_size_reaches_the_server(visitor):
    answer = visitor.post("api/workshop/maps", content=b"x" * Limits().map_bytes)
    assert (answer.status_code, list(answer.json())) == (422, ["detail"])


def test_the_page_is_served_and_a_move_goes_over_a_socket(visitor):
    assert "<title>Gunslick</title>" in visitor.get("").text
    made = visitor.post("api/tables", json={"game": "slade", "options": {"players": 2}}).json()
    address = visitor.base_url.copy_with(scheme="ws").join(f"api/tables/{made['id']}/live")
    with connect(str(address), origin=ORIGIN, proxy=None) as line:
        line.send(json.dumps({"tokens": [made["tokens"]["red"]]}))
        assert json.loads(line.recv(60))["legal"] == ["spin"]
        line.send(json.dumps({"type": "move", "version": 0, "move": "spin"}))
        while "stored" not in (update := json.loads(line.recv(60))):
            assert update["type"] == "update", update
    assert update["stored"] == 0
