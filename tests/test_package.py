"""What a user installs. `make test-installs` goes further, with a network."""

import ast
import re
import shutil
import sys
import sysconfig
import tarfile
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import pytest

from tests.support.installation import (
    ROOT,
    Installation,
    build,
    check_origin,
    check_study,
    check_table,
)
from tests.support.screen import launched

pytestmark = pytest.mark.xdist_group("package")

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
LOADED_BY_UVICORN = {"uvloop", "websockets"}
LITTER = ("game.json", "src/gunslick/__pycache__/catalog.pyc", "tests/.hypothesis/example")


def files_under(folder):
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix() for path in found if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """From a copy of the checkout in which somebody has been playing."""
    used = tmp_path_factory.mktemp("checkout")
    bulk = shutil.ignore_patterns(".git", ".venv", "node_modules", ".*_cache", "__pycache__")
    shutil.copytree(ROOT, used, ignore=bulk, dirs_exist_ok=True)
    for name in LITTER:
        (used / name).parent.mkdir(exist_ok=True)
        (used / name).touch()
    return build(tmp_path_factory.mktemp("built"), used)


@pytest.mark.slow
def test_the_source_archive_has_what_its_tests_need_and_no_litter(built):
    with tarfile.open(built[0]) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}
    folders = ("benchmarks", "docs", "examples", "scripts", "src", "tests")
    needed = {f"{folder}/{name}" for folder in folders for name in files_under(ROOT / folder)}
    needed |= {"LICENSE", "README.md", "Makefile", "pyproject.toml", "PKG-INFO", ".gitignore"}
    assert packed == needed | {"biome.jsonc", "package.json", "tsconfig.json"}


@pytest.mark.slow
def test_the_wheel_has_every_file_of_the_package_and_the_rules_pages(built):
    with zipfile.ZipFile(built[1]) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    rules = {f"gunslick/server/rules/{game}.md" for game in ("slade", "showdown")}
    assert packed == files_under(ROOT / "src") | rules
    assert "gunslick/py.typed" in packed


@pytest.mark.slow
def test_the_wheel_plays_and_simulates_outside_the_checkout_and_writes_nothing_there(
    built, tmp_path
):
    installation = Installation(tmp_path)
    installation.install("--no-deps", "--no-index", built[1])
    # It borrows our dependencies. Their own .pth files are not read, so the checkout stays away.
    site = next(installation.venv.rglob("site-packages"))
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    installed = files_under(installation.venv)
    check_origin(installation)
    check_study(installation, "slade")
    with launched() as browser:
        check_table(installation, browser, clicks=2)
    assert files_under(installation.venv) == installed


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_by(source):
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_the_declared_dependencies_are_exactly_those_imported():
    modules = {name for source in (ROOT / "src").rglob("*.py") for name in imported_by(source)}
    providers = packages_distributions()
    used = {plain(providers[name][0]) for name in modules - {*sys.stdlib_module_names, "gunslick"}}
    lists = (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values())
    assert {plain(line) for lines in lists for line in lines} == used | LOADED_BY_UVICORN
