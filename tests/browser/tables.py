"""Tables at chosen positions. With real dice, nothing happens that a test does not ask for."""

from playwright.sync_api import expect

from tests.browser.checks import ZOE

GUN = {"cards": 4, "weapon": "revolver"}
DEPOT = {
    "format": 1,
    "name": "The Depot",
    "table": {"width": 30, "height": 30},
    "weapons": {"revolver": {"accuracy": 39, "rounds": 6}, "rifle": {"accuracy": 59, "rounds": 10}},
    "gold": {"at": [15, 5], "exit": "trail"},
    "gangs": [
        {
            "name": "Drovers",
            "men": [
                {"id": "ed", "name": "Big Ed", "at": [5, 20], **GUN},
                {"id": "slim", "name": "Slim", "at": [5, 26], "mounted": True, **GUN},
            ],
        },
        {"name": "Miners", "men": [{"id": "zoe", "name": ZOE, "at": [17, 20], **GUN}]},
    ],
    "law": {
        "id": "law",
        "name": "The law",
        "men": [{"name": "Marshal", "at": [26, 27], "cards": 4, "weapon": "rifle"}],
    },
    "ordinances": [{"name": "Ordinance 1", "forbids": "drawn-gun"}],
    "buildings": [
        {
            "name": "Depot",
            "rect": [11, 2, 19, 8],
            "doors": [[14, 8, 16, 8]],
            "windows": [[11, 4, 11, 6]],
        },
        {"name": "Shed", "rect": [2, 11, 8, 15], "doors": [[8, 12, 8, 14]]},
    ],
    "zones": [{"name": "Trail", "rect": [12, 28, 18, 30]}],
}
OPENING = ["done", "done", "deck drovers"]


def at_the_depot(screen, *moves, opening=OPENING, whole=True, **wish):
    wish = {"options": {"scenario": DEPOT}, "real_dice": True, **wish}
    screen.sit_down("showdown", moves=[*opening, *moves], **wish)
    if screen.touch and whole:
        screen.press("Whole town")


def racing(screen, position, *moves, seats=None, names=None, real_dice=True, **options):
    """Red plays first, against green unless there are more players."""
    options = {"players": 2, "first": "red", "position": position, **options}
    wish = {"seats": seats or {}} | ({"names": names} if names else {})
    screen.sit_down("slade", options=options, moves=list(moves), real_dice=real_dice, **wish)


def marble(screen, name):
    return screen.page.locator(f'[data-marble="{name}"]')


def piece(screen, name):
    return screen.page.locator(f'[data-piece="{name}"]')


def link_on(screen):
    link = screen.dialog.get_by_label("Link", exact=True).input_value()
    screen.press(screen.dialog.get_by_role("button", name="Close"))
    return link


def sit(screen, link, name, button):
    screen.page.goto(link)
    screen.dialog.get_by_label("Your name").fill(name)
    screen.press(button)
    expect(screen.dialog).to_have_count(0)
    return screen
