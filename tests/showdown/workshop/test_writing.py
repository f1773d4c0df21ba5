import tomllib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gunslick.core.errors import BadScenario
from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop.writing import ORDER, WIDTH, to_toml

keys = st.sampled_from(ORDER) | st.text(max_size=8)
values = st.recursive(
    st.text() | st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=12,
)
stories = st.lists(st.sampled_from(["dust", " ", "  ", '"', "\\", "\n", "\t", "é"]), min_size=90)


@pytest.mark.parametrize("name", reading.shipped_names())
def test_a_shipped_scenario_is_read_back_unchanged(name):
    document = reading.shipped(name).document
    assert reading.from_bytes(to_toml(document.model_dump()).encode()).document == document


def test_the_file_is_laid_out_like_a_shipped_one():
    text = to_toml(tomllib.loads((reading.SHIPPED / "gunslick.toml").read_text("utf-8")))
    lines = text.splitlines()
    assert max(map(len, lines)) <= WIDTH
    assert '    { name = "Kid Grey", cards = 4, weapon = "revolver", hides = true },' in lines
    assert "revolver = { accuracy = 39, rounds = 6 }" in lines
    assert lines.index("[table]") < lines.index("[[gangs]]") < lines.index("[[walls]]")


@pytest.mark.slow
@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.dictionaries(keys, values, max_size=5))
@example({"name": '\x1b\\e\x7f"""\r\n', "weapons": {"a.b\x1b": {}, "": {"ружьё": 1}}})
@example({"gangs": [{"men": [{}, 1]}, {}], "walls": [], "table": {}})
def test_any_draft_is_read_back_unchanged(draft):
    assert tomllib.loads(to_toml(draft)) == draft


@settings(max_examples=25, derandomize=True, deadline=None)
@given(stories.map("".join))
def test_a_long_story_is_wrapped_without_a_change(story):
    assert tomllib.loads(to_toml({"story": story})) == {"story": story}


def test_a_key_without_a_value_is_left_out():
    draft = {"law": None, "gangs": [{"id": None, "men": [{"at": None}]}]}
    assert tomllib.loads(to_toml(draft)) == {"gangs": [{"men": [{}]}]}


@pytest.mark.parametrize(
    ("draft", "cause"),
    [({"gold": {"at": [1, None]}}, "empty place"), ({"name": "\ud83e"}, "half a letter")],
)
def test_what_no_file_can_hold_is_refused(draft, cause):
    with pytest.raises(BadScenario, match=cause):
        to_toml(draft)
