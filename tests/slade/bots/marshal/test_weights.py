import numpy as np
import pytest

from gunslick.core.errors import GunslickError
from gunslick.slade.bots.marshal import weights

GOOD = weights.SHIPPED.read_bytes()
NOT_NUMBERS = weights.as_bytes(weights.read(weights.SHIPPED) * np.float32("nan"))


def test_the_shipped_weights_are_small_and_are_written_as_they_are_read():
    assert len(GOOD) < 2_000_000
    assert weights.as_bytes(weights.read(weights.SHIPPED)) == GOOD


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "holds no weights", id="empty"),
        pytest.param(GOOD.replace(b"marshal 1", b"marshal 2"), "holds no weights", id="newer"),
        pytest.param(GOOD[:-4], "damaged or cut off", id="short"),
        pytest.param(GOOD[:-1] + bytes([GOOD[-1] ^ 1]), "damaged or cut off", id="one bit"),
        pytest.param(weights.as_bytes(np.zeros(8)), "damaged or cut off", id="another network"),
        pytest.param(NOT_NUMBERS, "not numbers", id="nan"),
        pytest.param(GOOD * 3, "larger than the limit of 2 MB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, data, cause):
    (tmp_path / "bad.bin").write_bytes(data)
    with pytest.raises(GunslickError, match=rf"bad\.bin: .*{cause}"):
        weights.read(tmp_path / "bad.bin")
