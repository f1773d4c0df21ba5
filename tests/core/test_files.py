"""Reading text as it is saved, and writing a file whole or not at all."""

import codecs
import os

import pytest

from gunslick import GunslickError
from gunslick.core import files

TEXT = "# Peña’s €5\nsecond line\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252")),
        codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        codecs.BOM_UTF32_LE + TEXT.encode("utf-32-le"),
        codecs.BOM_UTF32_BE + TEXT.encode("utf-32-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
    ids=lambda data: data[:4].hex(),
)
def test_text_is_decoded_however_it_was_saved(data):
    assert files.decode(data) == TEXT


@pytest.mark.parametrize("data", [b"", b" \r\n", codecs.BOM_UTF8, codecs.BOM_UTF16_LE])
def test_an_empty_file_is_called_so(data):
    with pytest.raises(GunslickError, match="The file is empty"):
        files.decode(data)


@pytest.mark.parametrize("data", [b"\x81\x8d", TEXT.encode("utf-16")[:-1]])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(GunslickError, match="The file is not text"):
        files.decode(data)


def test_a_file_may_be_as_large_as_the_limit(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(bytes(1_000_000))
    assert len(files.read_bytes(path, 1_000_000)) == 1_000_000
    path.write_bytes(bytes(1_000_001))
    with pytest.raises(GunslickError, match="larger than the limit of 1 MB"):
        files.read_bytes(path, 1_000_000)


@pytest.mark.parametrize("name", ["missing", ".", "a\0b", "x" * 5000], ids=lambda name: name[:7])
def test_a_path_that_cannot_be_read_is_refused(tmp_path, name):
    with pytest.raises(GunslickError, match="The file cannot be read: "):
        files.read_bytes(tmp_path / name, 10)


def test_writing_replaces_the_file_and_leaves_nothing_beside_it(tmp_path):
    path = tmp_path / "game.json"
    files.write_text(path, "old")
    files.write_text(path, TEXT)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], TEXT.encode())


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    files.write_text(path, "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(GunslickError, match=r"game\.json: .* written: no space left on device"):
        files.write_text(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize("name", ["missing/game.json", "folder", "a\0b"])
def test_a_path_that_cannot_be_written_is_refused(tmp_path, name):
    (tmp_path / "folder").mkdir()
    with pytest.raises(GunslickError, match="The file cannot be written: "):
        files.write_text(tmp_path / name, TEXT)
    assert list(tmp_path.iterdir()) == [tmp_path / "folder"]
