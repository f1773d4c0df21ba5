"""The guard against slips of the finger, on a small page made with the kit."""

import pytest
from playwright.sync_api import expect

from tests.browser.slips import press_twice

BENCH = """async () => {
    const { button, h } = await import("./lib/dom.js");
    const { confirmFirst, openDialog, reporting } = await import("./lib/dialogs.js");
    window.done = [];
    const bin = (name) => {
        const made = button("Bin", () => (done.push(name), made.parentElement.remove()));
        return h("div", {}, made);
    };
    const chain = (name, attributes) => {
        const again = () => (done.push(name), made.replaceWith(chain(name, attributes)));
        const made = button(name, again, attributes);
        return made;
    };
    const toggle = button("Run", () => (done.push(toggle.textContent), toggle.append("!")));
    const slow = () => new Promise((resolve) => (done.push("slow"), (window.finish = resolve)));
    const ask = () => confirmFirst("Erase", "All of it.", async () => done.push("erased"));
    const last = button("Done", () => {
        const next = button("Erase", () => done.push("erased"));
        last.replaceWith(next);
        next.focus();
    });
    document.getElementById("page").replaceChildren(...[
        button("Step", () => done.push("step")), chain("Next"),
        chain("Undo", { "data-repeats": "undo" }), toggle, last,
        button("Slow", () => reporting(slow, "slow")()),
        button("Twins", () => [openDialog("Twin"), openDialog("Twin")]),
        button("Ask", ask), [..."abc"].map(bin),
    ].map((part) => h("div", {}, part)));
}"""

# As on a busy machine: the frame after the next press runs long after its own time stamp.
A_LATE_FRAME = """(ms) => addEventListener("pointerdown", () => {
    const stall = () => { for (const end = performance.now() + ms; performance.now() < end; ); };
    requestAnimationFrame(stall);
}, { once: true })"""


@pytest.fixture
def bench(screen):
    expect(screen.page.get_by_role("heading").first).to_be_visible()
    screen.page.evaluate(BENCH)
    return screen


def done(screen):
    return screen.page.evaluate("done.splice(0)")


def test_a_second_press_acts_only_on_what_the_first_saw(bench):
    outcomes = {
        "Bin": ["a"],
        "Next": ["Next"],
        "Run": ["Run"],
        "Done": [],
        "Step": ["step"] * 2,
        "Undo": ["Undo"] * 2,
    }
    for label, expected in outcomes.items():
        press_twice(bench, bench.button(label).first)
        assert done(bench) == expected, label


@pytest.mark.parametrize("late_ms", [0, 250])
def test_a_program_that_clicks_as_fast_as_it_can_loses_no_click(bench, late_ms):
    for label in ["Next"] * 3 + ["Bin"] * 3:
        control = bench.button(label).first
        bench.page.evaluate(A_LATE_FRAME, late_ms)
        control.tap() if bench.touch else control.click()
    assert done(bench) == ["Next"] * 3 + ["a", "b", "c"]


def test_keys_act_at_once_but_a_held_one_does_not_go_on_to_the_next_button(bench):
    keyboard = bench.page.keyboard
    bench.button("Done").focus()
    for _ in range(3):
        keyboard.down("Enter")
    keyboard.up("Enter")
    assert done(bench) == []
    keyboard.press("Enter")
    keyboard.press("Space")
    assert done(bench) == ["erased"] * 2


def test_an_action_runs_once_at_a_time_and_opens_one_dialog(bench):
    bench.press("Slow")
    bench.press("Slow")
    assert done(bench) == ["slow"]
    bench.page.evaluate("finish()")
    bench.press("Slow")
    assert done(bench) == ["slow"]
    bench.page.evaluate("finish()")
    bench.press("Twins")
    expect(bench.page.locator("dialog")).to_have_count(1)
