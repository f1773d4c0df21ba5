import pypdfium2
import pytest

from gunslick.showdown.scenario import reading

TOWN = (reading.SHIPPED / "gunslick.toml").read_text(encoding="utf-8")


def pages_of(shell, name):
    return list(pypdfium2.PdfDocument((shell.folder / name).read_bytes()))


@pytest.mark.slow
def test_a_file_is_printed_alike_each_time_and_nothing_is_replaced_unasked(shell):
    shell.spawns = True  # each process hashes strings in its own way
    shell.write("town.toml", TOWN.replace("Bad Bob", "Bob 🤠"), "utf-16")
    line = "scenario print town.toml --out kit.pdf --paper Letter --area 0,0,7,9"
    out, err = shell.run(line)
    first = (shell.folder / "kit.pdf").read_bytes()
    assert "14 pages" in out
    assert "prints 'bob' in their place" in err
    assert pages_of(shell, "kit.pdf")[0].get_size() == (612, 792)
    assert "add --force" in shell.refusal(line)
    assert shell.json(f"{line} --force")["contents"]["Map at true scale"] == [14, 14]
    assert (shell.folder / "kit.pdf").read_bytes() == first
    assert "the scenario itself" in shell.refusal(
        "scenario print town.toml --out town.toml --force"
    )
    assert shell.files == ["kit.pdf", "town.toml"]


def test_slade_takes_house_rules(shell):
    shell.run("scenario print slade --out kit.pdf --rules maedn --set track=48 --set six-limit=2")
    rules = " ".join(pages_of(shell, "kit.pdf")[1].get_textpage().get_text_range().split())
    assert "47 holes on from your Start" in rules
    assert "You may jump your own" in rules
    assert "If you spin 2 sixes" in rules


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("gunslick --paper leter", "--paper: There is no paper 'leter'; did you mean 'letter'?"),
        ("gunslick --area 1,2,3", "--area: '1,2,3' should read like"),
        ("slade --set track=50", "rules.track: Should be a multiple of 4"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_file(shell, words, cause):
    assert cause in shell.refusal(f"scenario print {words} --out kit.pdf")
    assert shell.files == []
