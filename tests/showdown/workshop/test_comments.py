import re
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gunslick.showdown.scenario import reading
from gunslick.showdown.workshop import drafts
from gunslick.showdown.workshop.comments import STRAYS, carried_over, worth_keeping
from gunslick.showdown.workshop.writing import to_toml

TOWN = reading.shipped_file("copper-junction").decode()


def comments(text):
    return re.findall("#.*", text)


@pytest.mark.parametrize("name", reading.shipped_names())
def test_every_comment_of_a_shipped_town_keeps_its_order(name):
    old = reading.shipped_file(name).decode()
    new = carried_over(old, to_toml(town := tomllib.loads(old)))
    assert comments(new) == comments(old)
    assert tomllib.loads(new) == town
    assert carried_over(new, to_toml(town)) == new


def test_comments_follow_what_is_changed_renamed_or_moved_up_the_list():
    town = tomllib.loads(TOWN)
    town["rules"]["seize"] = True
    town["buildings"][0]["name"] = "Mail Car"
    town["walls"][0]["points"][0] = [0, 34]
    del town["gangs"][0], town["walls"][2]
    new = carried_over(TOWN, to_toml(town))
    assert "seize = true # the law wins only by holding out\n" in new
    assert 'pass between them.\n[[buildings]]\nname = "Mail Car"' in new
    assert 'in town already.\n[[gangs]]\nid = "miners"' in new
    assert '# the creek west of the bridge\nkind = "bank"\npoints = [[0, 34],' in new
    assert '# ore carts\nkind = "cover"\npoints = [[30.5, 10]' in new
    assert new.endswith(f"\n\n{STRAYS}\n# the pond\n")


def test_a_file_in_another_layout_loses_no_comment_and_no_text_is_taken_for_one():
    old = """
        NAME = "Pit #2" # working title
        story = '''
        # not a comment'''
        table = { width = 9, height = 9 } # a tea tray
        [[gangs]]
        men = [
          # the boss
          { name = 'Al [#1', cards = 4 },
          {Name="Bo"}, # slow
        ]
        [weapons.colt] # borrowed
        # to do: the law"""
    new = carried_over(old, to_toml(town := drafts.opened(old.encode())))
    assert tomllib.loads(new) == town
    assert new.startswith('name = "Pit #2" # working title\n')
    assert '    # the boss\n    { name = "Al [#1", cards = 4 },\n    { name = "Bo" }, # slow' in new
    assert new.endswith(f"# to do: the law\n\n{STRAYS}\n# borrowed\n")
    assert "[table] # a tea tray\n" in new


def test_the_editors_own_opening_is_not_worth_keeping():
    assert worth_keeping(to_toml(drafts.blank() | {"name": "#1"})) is None


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"#\n\r\0\"'\\[]{}= \ud800", '"""', "name", "[table]", "width"])),
    st.text("#\"'\\\n[ a", max_size=150),
)
def test_no_old_text_changes_the_town(pieces, story):
    town = drafts.blank() | {"story": story}
    new = carried_over("".join(pieces), to_toml(town))
    assert tomllib.loads(new.encode().decode()) == town
