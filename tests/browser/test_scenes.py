"""Scenes of format 2 at the table: the briefing, the score, and each of their moves by clicks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import ZOE, assert_fit_for_all, watch
from tests.browser.tables import link_on, piece
from tests.showdown.generated import any_scene
from tests.support import gunhand

SLIM = {"name": "Slim", "cards": 9, "weapons": ["revolver", "knife"], "skill": 5, "at": [5, 12]}
CAP = {"name": "Cap", "cards": 3, "at": [2, 9], "captive": True}
KID = {"name": "Kid", "cards": 4, "weapon": "revolver", "hides": True, "drawn": True}
LATE = {"name": "Late", "cards": 3, "weapon": "revolver", "at": "trail", "arrives": 2}
TELLER = {"name": "Teller", "cards": 9, "weapon": "revolver", "nerve": 3, "at": [15, 12]}
GUARD = {"name": "Guard", "cards": 3, "at": [22, 2]}
OPENING = ["done", "deck drifters"]


def payday(*men, **keys):
    return {
        "format": 2,
        "name": "Payday",
        "story": f"It is payday for {ZOE}.",
        "table": {"width": 24, "height": 18},
        "rules": {"bounds": 2, "horse_cards": 4, "aim": 10, "arrest": True},
        "weapons": {
            "revolver": {"accuracy": 39, "rounds": 6},
            "knife": {"accuracy": 50, "range": 1},
        },
        "gangs": [{"name": "Drifters", "briefing": "Be quick.", "men": list(men or [SLIM, CAP])}],
        "law": {"id": "law", "name": "The town", "briefing": "Be firm.", "men": [TELLER, GUARD]},
        "loot": [
            {"name": "The payroll", "at": [9, 12], "heavy": False, "value": 2},
            {"name": "The safe", "at": [9, 6], "value": 3},
            {"name": "The crate", "at": [9.8, 6]},
        ],
        "zones": [
            {"name": "Trail", "rect": [0, 14, 10, 18]},
            {"name": "Brush", "rect": [14, 1, 20, 6], "conceals": True},
        ],
        "goals": [
            {"side": "drifters", "kind": "bring", "zone": "trail"},
            {"side": "drifters", "kind": "escape", "zone": "trail"},
            {"side": "law", "kind": "defeat", "points": 4},
        ],
    } | keys


def sit(screen, *moves, scene=None, opening=OPENING, **wish):
    """Both sides are at this screen, with real dice, and have been briefed."""
    screen.page.evaluate(BRIEFED_ALREADY)
    options = {"scenario": scene or payday()}
    screen.sit_down("showdown", options=options, moves=[*opening, *moves], real_dice=True, **wish)


BRIEFED_ALREADY = """() => addEventListener("hashchange", () => {
    localStorage[`gunslick:briefed:${location.hash.split("/")[2]}`] = '["drifters", "law"]';
}, {once: true})"""


def press(screen, *labels):
    for label in labels:
        screen.press(screen.choices.get_by_role("button", name=label, exact=True))


def told(screen, words):
    expect(screen.log).to_contain_text(words)


def card(screen, man):
    return screen.page.locator(f'[data-man="{man}"]')


def points(screen, side):
    return screen.page.locator(f'[data-score="{side}"] b')


def pick(screen, name):
    expect(screen.page.locator(".how")).to_be_visible()
    screen.pick_drawn(piece(screen, name).locator(".facing"))


def test_each_side_at_a_screen_is_briefed_once_before_its_first_move(screen):
    scene = payday(SLIM, CAP, LATE | {"at": [1, 17]})
    screen.sit_down("showdown", options={"scenario": scene}, real_dice=True)
    for words in ("Briefing: Drifters", ZOE, "Be quick.", "Get your men away by the Trail"):
        expect(screen.dialog).to_contain_text(words)
    for words in ("Defeat the men of Drifters: 4", "Cap is a captive", "Late arrives in bound 2"):
        expect(screen.dialog).to_contain_text(words)
    expect(screen.dialog).not_to_contain_text("Be firm.")
    assert_fit_for_all(screen)
    screen.press("To the table")
    press(screen, "Start the showdown", "Teller")
    expect(screen.dialog).to_contain_text("Be firm.")
    expect(screen.dialog).to_contain_text("Get their men away by the Trail")
    screen.press("To the table")
    expect(screen.headline).to_have_text("Teller: your card")
    screen.page.reload()
    expect(screen.headline).to_have_text("Teller: your card")
    expect(screen.dialog).to_have_count(0)
    assert_fit_for_all(screen)
    screen.press(screen.page.get_by_role("button", name="Goals"))
    expect(screen.dialog).to_contain_text("Be firm.")
    screen.press("To the table")
    screen.press("Guide")
    expect(screen.dialog).to_contain_text("Play for your goals")
    expect(screen.page.locator("body")).not_to_contain_text(re.compile("gold|sack", re.IGNORECASE))


def test_alone_at_a_screen_one_is_briefed_after_inviting_and_not_on_the_rivals_advice(device):
    screen = device()
    screen.sit_down("showdown", options={"scenario": payday()}, seats={"drifters": "guest"})
    expect(screen.dialog).to_contain_text("Invite your friends")
    expect(screen.page.locator("dialog")).to_have_count(1)
    screen.page.go_back()
    expect(screen.page.locator(".posters")).to_be_visible()
    expect(screen.page.locator("dialog")).to_have_count(0)
    screen.page.go_forward()
    link_on(screen)
    expect(screen.dialog).to_contain_text("Be firm.")
    screen.press("To the table")
    screen.press(points(screen, "drifters"))
    expect(screen.dialog).to_contain_text("Get their men away by the Trail")
    expect(screen.dialog).not_to_contain_text("Be quick.")


def test_a_man_is_placed_and_another_hides_in_the_brush(screen):
    sit(screen, scene=payday(SLIM | {"at": "trail"}, KID), opening=[])
    expect(screen.headline).to_have_text("Where does Slim start?")
    expect(screen.page.locator(".reach")).to_have_count(1)
    screen.pick([7, 10])
    expect(screen.refusal).to_contain_text("Trail")
    expect(screen.button("Place him here")).to_be_disabled()
    screen.pick([7, 16])
    press(screen, "Place him here", "Nobody else is looking", "Brush", "Hide here")
    expect(screen.headline).to_have_text("You play Drifters")
    assert screen.status()["view"]["men"]["slim"]["at"] == pytest.approx([7, 16], abs=0.15)
    expect(piece(screen, "kid")).to_have_count(0)


def test_a_latecomers_spot_is_picked_behind_the_curtain_and_shown_only_to_his_side(device):
    shared, own = device(), device()
    sit(shared, scene=payday(SLIM, LATE), opening=[])
    expect(shared.page.locator(".curtain")).to_be_visible()
    press(shared, "Nobody else is looking", "Place him here")
    expect(shared.headline).to_have_text("You play Drifters")
    expect(card(shared, "late")).to_contain_text("arrives in bound 2")
    expect(shared.page.locator(".piece.awaited, .piece.unseen")).to_have_count(0)
    sit(own, scene=payday(SLIM, LATE), opening=["place late 3,16"], seats={"law": "guest"})
    expect(piece(own, "awaited:late")).to_be_visible()


def test_light_loot_is_fetched_dropped_and_brought_and_the_ending_counts_it(screen):
    sit(screen, "card slim")
    pick(screen, "loot:the-payroll")
    if screen.touch:
        press(screen, "Go")
    press(screen, "Slim")
    pick(screen, "loot:the-payroll")
    expect(screen.choices.get_by_role("button")).to_have_text(
        ["Take the payroll", "Go to that spot", "Back"]
    )
    press(screen, "Take the payroll")
    expect(card(screen, "slim")).to_contain_text("has the payroll")
    press(screen, "Slim", "More", "Drop what he carries")
    expect(piece(screen, "loot:the-payroll")).to_be_visible()
    press(screen, "Slim", "Take the payroll", "Slim", "Go to Trail")
    expect(points(screen, "drifters")).to_have_text("2")
    press(screen, "Slim")
    press(screen, "Leave wins!")
    expect(screen.headline).to_have_text("Victory for Drifters!")
    outcome = screen.page.locator(".outcome")
    expect(outcome.locator("h3")).to_have_text(["Drifters3 points", "The town0 points"])
    expect(outcome.locator("li")).to_have_text(
        [re.compile(r"Bring .*\+2"), re.compile(r"Get .*\+1")]
    )
    assert_fit_for_all(screen)
    screen.page.goto(f"{screen.url}#/replay/table/{screen.table}")
    expect(points(screen, "drifters")).to_have_text("0")
    screen.press("To the end")
    expect(outcome).to_contain_text("Drifters3 points")


def test_of_two_heavy_pieces_he_drags_the_one_that_he_was_sent_to(device):
    screen = device()
    sit(screen, "card slim", scene=payday(SLIM | {"at": [12.5, 6]}))
    press(screen, "Go to the safe", "Slim", "Drag it to Trail", "Go")
    told(screen, "Slim drags the safe 2 inches")
    expect(card(screen, "slim")).to_contain_text("Dragging the loot to Trail")


def test_a_captive_is_walked_up_to_and_freed(screen):
    sit(screen, "card slim")
    expect(card(screen, "cap")).to_contain_text("captive")
    pick(screen, "cap")
    if screen.touch:
        press(screen, "Go")
    press(screen, "Slim", "Free Cap", "Cap")
    expect(screen.headline).to_have_text("Cap: your card")
    expect(card(screen, "cap")).to_contain_text("unarmed")
    expect(screen.button("Draw")).to_have_count(0)


def test_a_knife_strikes_and_a_die_breaks_a_mans_nerve(device):
    screen = device(speed="fast")
    sit(screen, "card slim", scene=payday(SLIM | {"at": [14.2, 12], "drawn": True}))
    seen = watch(screen, ".callout")
    press(screen, "More", "Switch to his knife")
    expect(card(screen, "slim")).to_contain_text("stowed: revolver (6)")
    press(screen, "Slim", "Go for Teller, 54%")
    expect(screen.page.locator(".sum")).to_have_text("50 knife − 1 range + 5 skill = 54% to hit")
    press(screen, "Strike")
    screen.choices.get_by_label("1 to 100").fill("7")
    press(screen, "Enter", "1")
    expect(screen.choices).to_contain_text("for Teller: with more than 3 he breaks")
    press(screen, "4")
    expect(card(screen, "teller")).to_contain_text("broken")
    assert {"Switches", "54% to hit", "4: Breaks!"} <= set(seen())


def test_a_lawman_goes_up_to_a_wanted_man_and_arrests_him(device):
    screen = device()
    sit(
        screen,
        "card teller",
        scene=payday(
            SLIM | {"at": [11.5, 12], "wanted": True}, KID | {"hides": False, "at": [1, 1]}
        ),
    )
    pick(screen, "slim")
    press(screen, "Go up to him", "Go", "Teller", "Arrest Slim")
    expect(card(screen, "slim")).to_contain_text("arrested")
    expect(points(screen, "law")).to_have_text("4")


def test_an_aim_is_shown_warned_of_and_fired_in_the_middle_of_a_ride(screen):
    rider = SLIM | {"mounted": True, "wanted": True}
    sit(screen, "card teller", scene=payday(rider, rider | {"name": "Ned", "at": [3, 3]}))
    press(screen, "More", "Take aim (+10)")
    screen.choices.get_by_label("At").select_option(label="Slim")
    screen.choices.get_by_label("Rounds").fill("2")
    assert_fit_for_all(screen)
    press(screen, "Aim with 2 rounds")
    expect(card(screen, "teller")).to_contain_text("aims at Slim")
    expect(screen.page.locator(".line-of-aim")).to_be_attached()
    press(screen, "Horse Card", "Go to the payroll")
    expect(screen.choices).to_contain_text("This draws the fire of Teller (48%)")
    press(screen, "Go")
    expect(screen.choices).to_contain_text("48 or less hits Slim")
    screen.choices.get_by_label("1 to 100").fill("99")
    press(screen, "Enter")
    expect(screen.headline).to_have_text("Ned may ride")


def test_an_order_keeps_up_an_aim(device):
    screen = device()
    sit(screen, "card teller")
    press(screen, "Take aim (+10)", "Keep aiming until threatened", "Teller")
    expect(screen.log.get_by_text("Teller covers all that he can see")).to_have_count(2)
    expect(card(screen, "teller")).to_contain_text("Keeping his aim")


def test_a_hidden_mans_aim_is_seen_only_behind_the_curtain(device):
    screen = device()
    sit(screen, "card kid", scene=payday(SLIM, KID), opening=["hide kid 16,3", *OPENING])
    press(screen, "Nobody else is looking", "More", "Take aim (+10)", "Aim with 6 rounds", "Teller")
    expect(screen.headline).to_have_text("Teller: your card")
    expect(screen.page.locator(".aiming")).to_have_count(0)
    expect(screen.page.locator(".room")).not_to_contain_text(re.compile("aims at|covers|draws the"))
    press(screen, "Wait this card", "Kid", "Nobody else is looking")
    expect(card(screen, "kid")).to_contain_text("aims at all comers")


@pytest.mark.parametrize(("seed", "size"), [(3, "desktop"), (8, "phone")])
def test_a_scene_that_nobody_wrote_is_played_to_its_end(device, seed, size):
    screen = device(size)
    screen.sit_down("showdown", options={"scenario": any_scene(seed)})
    gunhand.play_to_the_end(screen)
    assert screen.status()["to_act"] is None
    assert_fit_for_all(screen)
