"""Working the umpire's pad."""

import json

from playwright.sync_api import expect


def tap(screen, *labels):
    for label in labels:
        screen.press(label)
        expect(screen.page.locator(".dock[aria-busy]")).to_have_count(0)


def man(screen, key):
    return screen.page.locator(f'[data-man="{key}"]')


def take_up(screen, entries, scenario="gunslick"):
    """A game as the pad stores it."""
    kept = json.dumps({"scenario": scenario, "entries": entries, "taps": [0]})
    screen.page.evaluate("kept => { localStorage['gunslick:pad'] = kept }", kept)
    screen.page.reload()
    expect(screen.page.locator(".dock h2")).to_be_visible()


def entries_of(screen):
    return screen.page.evaluate("JSON.parse(localStorage['gunslick:pad']).entries")
