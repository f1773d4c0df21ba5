import numpy as np
import pytest
from pettingzoo.test import render_test
from PIL import ImageColor

from gunslick.envs import showdown_v0, showdown_v1, slade_v0
from gunslick.printing.inks import GANGS, MARBLES
from tests.envs.episodes import BOOK, both_games, make, play
from tests.printing.towns import crowded
from tests.showdown.generated import any_scene
from tests.showdown.scene import scenario

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("compiled")]


def shown(module, mode, *steps, **options):
    env = module.env(render_mode=mode, **options)
    env.reset(seed=1)
    for action in steps:
        env.step(action)
    return env.render()


def middle_of(hue, picture, without):
    """Of the pixels that have this hue in the one picture and not in the other, as x and y."""
    has, had = ((each == ImageColor.getrgb(hue)).all(axis=2) for each in (picture, without))
    return np.argwhere(has & ~had).mean(axis=0)[::-1]


def test_text_has_the_last_step_the_position_and_the_turn():
    text = shown(slade_v0, "ansi", "move 12", players=2, first="red", position={"red": [12]})
    lines = text.splitlines()
    assert lines[0].startswith("Red moves a marble from 12 to ")
    assert [line.split()[0] for line in lines[-3:-1]] == ["red", "green"]
    assert lines[-1].endswith(" to act")


@both_games
def test_human_mode_prints_that_text_after_each_step(set_up, capsys):
    texts = [play(make(set_up, render_mode="ansi"), steps).render() for steps in range(3)]
    play(make(set_up, render_mode="human"), 2)
    assert capsys.readouterr().out == "".join(f"{text}\n\n" for text in texts)


def test_without_a_mode_there_is_a_warning():
    with pytest.warns(UserWarning, match="render_mode"):
        assert make("a short race").render() is None


@pytest.mark.parametrize("set_up", ["a short race", "a short fight", "a lawman"])
def test_pictures_keep_their_size_to_the_end(set_up):
    env = make(set_up, render_mode="rgb_array")
    first, last = env.render(), play(env).render()
    assert (first.dtype, first.shape[2]) == (np.uint8, 3)
    assert first.shape == last.shape
    assert (first != last).any()


def test_a_marble_is_drawn_on_its_hole():
    def board(holes):
        return shown(slade_v0, "rgb_array", first="red", position={"blue": holes})

    # Red's entrance, at the foot of the board, is the hole that blue calls 40.
    assert middle_of(MARBLES["blue"].hue, board([40]), board([])) == pytest.approx(
        [320, 591], abs=3
    )


def test_a_man_is_drawn_where_he_stands():
    here, there = (shown(showdown_v0, "rgb_array", scenario=scenario(ned=(x, 15))) for x in (30, 9))
    assert middle_of(GANGS[0].hue, here, there) == pytest.approx([320, 164], abs=3)


def test_a_picture_keeps_the_hiding_place_secret():
    spots = [name for name in make("gunslick").action_names if name.startswith("hide")]
    assert np.array_equal(*(shown(showdown_v0, "rgb_array", spot) for spot in spots[:2]))


def test_the_largest_cast_is_drawn():
    assert shown(showdown_v0, "rgb_array", scenario=crowded()).shape == (640, 896, 3)


@pytest.mark.parametrize("scene", BOOK)
def test_pettingzoos_own_check_of_rendering_passes(scene):
    render_test(lambda render_mode: make(scene, seed=None, render_mode=render_mode))


@pytest.mark.parametrize("seed", range(8))
def test_any_scene_is_shown_from_its_set_up_to_its_end(seed):
    for mode in ("ansi", "rgb_array"):
        env = showdown_v1.env(scenario=any_scene(seed, largest=seed == 0), render_mode=mode)
        env.reset(seed=seed)
        first, later, last = env.render(), play(env, 40).render(), play(env, 300).render()
        assert not np.array_equal(first, later)
        assert not np.array_equal(first, last)
