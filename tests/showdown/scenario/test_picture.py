import base64
import random
from io import BytesIO

import pytest
from PIL import Image

import gunslick
from gunslick.core.errors import BadScenario
from gunslick.showdown.scenario import picture, reading


def painted(kind="png", size=(8, 6)):
    file = BytesIO()
    Image.new("RGB", size, "peru").save(file, kind)
    return file.getvalue()


def town_with(address):
    return gunslick.new("showdown").record()["options"]["scenario"] | {"picture": address}


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_picture_travels_in_the_record(kind):
    address = picture.to_address(painted(kind), kind)
    record = gunslick.new("showdown", scenario=town_with(address)).record()
    assert gunslick.load(record).record()["options"]["scenario"]["picture"] == address


def test_a_record_without_a_picture_does_not_mention_one():
    assert "picture" not in gunslick.new("showdown").record()["options"]["scenario"]


def test_a_wrapped_or_mislabelled_picture_reads_like_a_clean_one():
    untidy = "\nDATA:image/jpeg;base64,\n" + base64.encodebytes(painted()).decode()
    found = reading.from_mapping(town_with(untidy)).document.picture
    assert found == picture.to_address(painted(), "png")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("town.png", "Should hold the picture itself"),
        (picture.to_address(b"<svg/>", "svg+xml"), "Should hold the picture itself"),
        (picture.to_address(b"<svg/>", "png"), "not a JPEG, a PNG or a WebP"),
        ("data:image/png;base64,é", "not base64"),
        (picture.to_address(painted()[:20], "png"), "damaged or cut off"),
        (picture.to_address(painted(size=(4097, 1)), "png"), "limit is 4,096 a side"),
        (picture.to_address(painted() + bytes(750_000), "png"), "limit is 750,000"),
    ],
    ids=["path", "svg", "svg as png", "not base64", "cut off", "too wide", "too heavy"],
)
def test_anything_else_is_refused(address, cause):
    with pytest.raises(BadScenario, match=f"picture: .*{cause}"):
        reading.from_mapping(town_with(address))


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp"])
def test_a_damaged_picture_is_taken_or_refused_in_words(kind):
    rng, causes = random.Random(1), set()
    for _ in range(300):
        data = bytearray(painted(kind))
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            picture.checked(picture.to_address(bytes(data), kind))
        except ValueError as error:
            causes.add(str(error)[:11])
    assert causes == {"The picture"}
