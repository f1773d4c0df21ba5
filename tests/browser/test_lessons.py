"""Each lesson is played by doing what it says, on the smallest phone and with a mouse."""

import re

import pytest
from playwright.sync_api import expect

from gunslick.server import lessons
from tests.browser.checks import assert_fit_for_all, assert_in_view, expect_refused

COURSE = lessons.shipped()


def follow(screen, step):
    """Whatever he must pick or press is in view."""
    expect(screen.page.locator(".desk.asking")).to_be_visible()
    if step.tap:
        figure = screen.page.locator(f'[data-piece="{step.tap.partition(":")[2]}"] .facing')
        assert_in_view(screen, figure)
        if step.press:
            expect(screen.choices.locator(".primary:not(.taught)")).to_have_count(0)
        screen.pick_drawn(figure)
    elif not step.press:
        expect(screen.page.locator(".sketch")).to_be_attached()
        screen.pick([float(inches) for inches in step.move.split()[-1].split(",")])
        if screen.touch or screen.page.locator(".choices .caution").count():
            screen.press("Go")
    for label in step.press:
        lit = screen.choices.locator("button.taught", has_text=label)
        assert_in_view(screen, lit)
        screen.press(lit)


@pytest.mark.parametrize("name", COURSE)
def test_it_is_played_through_by_what_it_says(screen, name):
    lesson = COURSE[name]
    if screen.touch:
        screen.resize(375, 553)
    screen.press(screen.page.get_by_role("button", name=re.compile(f"^{lesson.title}")))
    ordered = False
    for made, step in enumerate(lesson.steps):
        if ordered and step.say.startswith("He rides on"):
            continue
        expect(screen.page.locator(f'.lesson [data-step="{made}"]')).to_contain_text(step.say)
        if made == 4:
            assert_fit_for_all(screen)
        follow(screen, step)
        ordered = any(label.startswith("Go to") for label in step.press)
    expect(screen.page.locator(".lesson")).to_contain_text(lesson.closing)
    assert_in_view(screen, screen.page.locator(".lesson .primary"))
    assert_fit_for_all(screen)


def test_a_wrong_move_is_put_right_and_a_reload_keeps_the_place(device):
    screen = device()
    screen.press(screen.page.get_by_role("button", name=re.compile("^The law")))
    screen.press("Hold until threatened")
    expect(screen.refusal).to_contain_text("the lesson asks for another move")
    expect_refused(screen, 422)
    first, second, *rest = COURSE["law"].steps
    follow(screen, first)
    expect(screen.page.locator(".lesson")).to_contain_text(second.say)
    screen.page.reload()
    for step in (second, *rest):
        expect(screen.page.locator(".lesson")).to_contain_text(step.say)
        follow(screen, step)
    screen.press("Next lesson: Hiding")
    expect(screen.headline).to_have_text("Where does Kid Grey hide?")
