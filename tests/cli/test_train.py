import hashlib

import pytest

from gunslick.slade.bots.marshal import weights
from tests.slade.bots.marshal.released import as_released

# If this changes, the default command no longer makes the shipped weights: train them again.
AFTER_TWO_ROUNDS = "07fb636cdc09a0f7d2ab6cd3f05c8c116800715935021fc479c7b6e71c7bc3dc"


@pytest.mark.slow
@pytest.mark.xdist_group("compiled-slade")
def test_a_seed_gives_the_same_weights_on_every_machine(shell):
    def digest():
        return hashlib.sha256(as_released(weights.read(shell.folder / "w.bin"))).hexdigest()

    result = shell.json("train --out w.bin --rounds 2")
    assert (result["games"], result["as_shipped"]) == (166, False)
    assert digest() == AFTER_TWO_ROUNDS
    out, _ = shell.run("train --out w.bin --rounds 2 --seed 2 --force")
    assert "These are not the weights that are shipped." in out
    assert digest() != AFTER_TWO_ROUNDS
    assert shell.files == ["w.bin"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--out mine.bin", "mine.bin: This file exists already; add --force"),
        ("--out nowhere/w.bin", "Its folder does not exist"),
        ("--out w.bin --rounds 0", "--rounds"),
        ("--out w.bin --seed -1", "--seed"),
    ],
)
def test_a_bad_request_is_refused_before_any_work(shell, line, cause):
    shell.write("mine.bin", "precious")
    assert cause in shell.refusal(f"train {line}")
    assert (shell.files, shell.read("mine.bin")) == (["mine.bin"], "precious")
