import hashlib

import numpy as np
import pytest

from gunslick.core.errors import GunslickError
from gunslick.slade.bots.marshal import weights
from tests.slade.bots.marshal.released import as_released

SHIPPED = weights.read(weights.SHIPPED)
GOOD, OLD = weights.as_bytes(SHIPPED), as_released(SHIPPED)
RELEASED = "5845d66bbabd2f84b25fd276b8e8d3aef48105161a9191af13eaac37a8d50e58"


def flipped(data):
    return data[:1000] + bytes([data[1000] ^ 1]) + data[1001:]


def test_the_weights_that_were_released_still_open(tmp_path):
    assert hashlib.sha256(OLD).hexdigest() == RELEASED
    (tmp_path / "old.bin").write_bytes(OLD)
    assert np.array_equal(weights.read(tmp_path / "old.bin"), SHIPPED)


def test_numpy_opens_what_is_written(tmp_path):
    (tmp_path / "new.bin").write_bytes(GOOD)
    with np.load(tmp_path / "new.bin") as archive:
        assert np.array_equal(archive["weights"], SHIPPED)
    assert np.array_equal(weights.read(tmp_path / "new.bin"), SHIPPED)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"", "holds no weights", id="empty"),
        pytest.param(OLD.replace(b"marshal 1", b"marshal 2"), "holds no weights", id="newer"),
        pytest.param(GOOD[:-4], "damaged or cut off", id="short"),
        pytest.param(flipped(GOOD), "damaged or cut off", id="one bit"),
        pytest.param(OLD[:-4], "damaged or cut off", id="old and short"),
        pytest.param(flipped(OLD), "damaged or cut off", id="old with one bit"),
        pytest.param(weights.as_bytes(SHIPPED[:8]), "damaged or cut off", id="another network"),
        pytest.param(weights.as_bytes(SHIPPED * np.float32("nan")), "not numbers", id="nan"),
        pytest.param(GOOD * 3, "larger than the limit of 2 MB", id="huge"),
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, data, cause):
    (tmp_path / "bad.bin").write_bytes(data)
    with pytest.raises(GunslickError, match=rf"bad\.bin: .*{cause}"):
        weights.read(tmp_path / "bad.bin")
