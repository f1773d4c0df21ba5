import pytest

from gunslick.showdown.text.gazette.english import hour, number, surnames
from gunslick.showdown.text.landmarks import called
from tests.showdown.text.gazette.reader import Paper, reported_game

ZOE = "<b>Zoë</b>"


def renamed(**names):
    """The reported game, with its men, sides and places under other names."""
    record = reported_game()
    town = record["options"]["scenario"]
    sides = [*town["gangs"], town["law"]]
    for thing in [*sides, *(man for side in sides for man in side["men"]), *town["buildings"]]:
        thing.setdefault("id", thing["name"].lower().replace(" ", "-"))
        thing["name"] = names.get(thing["id"].replace("-", "_"), thing["name"])
    return record


def marked_up():
    record = renamed(jim_blue=ZOE, butters="<i>{man} &amp; Co", house_a='"><u>A', sheff="</style>")
    town = record["options"]["scenario"]
    town["name"], town["ordinances"][0]["name"] = "<script>go()</script>", "<hr>{{ 6 * 7 }}"
    return record | {"names": {"doud": "<img src=x>"}}


def test_names_stay_text():
    paper = Paper(marked_up())
    for name in (ZOE, "<i>{man} &amp; Co", '"><u>A', "</style>", "<hr>{{ 6 * 7 }}"):
        assert name in paper.story
    for place in ("figcaption", ".casualties", "table", ".notices"):
        assert ZOE in paper.text(place)
    assert '"><u>A' in paper.all("svg .label")
    assert "<img src=x>" in paper.text("table")
    assert "<script>go()</script>" in paper.text(".dateline")
    assert not [tag for tag in ("script", "img", "u", "hr") if paper.all(tag)]


def test_a_name_gets_a_capital_and_a_full_stop_only_where_it_needs_one():
    paper = Paper(renamed(kid_grey="de Vries", texas_red="Sam Colt Jr."))
    assert "De Vries misses Jim Pierce." in paper.key
    assert "The She'ff kills de Vries." in paper.key
    assert "Two Gun Brown kills Sam Colt Jr." in paper.key


def test_a_name_written_from_the_right_is_fenced_off():
    assert "\u2068משה\u2069 drags the sack." in Paper(renamed(jim_blue="משה")).key


def test_only_a_plain_surname_of_his_own_stands_for_a_man():
    whole = ["Billy the Kid", "Rider 2", "Bob Dalton", "Grat Dalton", "The Marshal", "Al Colt Jr."]
    names = {name: name for name in [*whole, "Two Gun Brown", "Calamity Jane"]}
    assert list(surnames(names).values()) == [*whole, "Brown", "Jane"]


@pytest.mark.parametrize(
    "place",
    ["the Saloon", "the General Store", "House A", "Shed 12", "Main Street", "Kate's Place"],
)
def test_a_place_gets_its_article(place):
    assert called(place.removeprefix("the ")) == place


def test_a_place_keeps_the_article_it_has():
    assert called("The centre of town") == "the centre of town"


def test_numbers_are_spelt_out_below_a_hundred():
    assert [number(n) for n in (1, 19, 20, 99, 1200)] == [
        *("one", "nineteen", "twenty", "ninety-nine", "1,200")
    ]


def test_the_day_runs_from_noon_to_sundown():
    assert [hour(quarters / 24) for quarters in (0, 1, 3, 4, 10, 24)] == [
        *("noon", "a quarter past twelve", "a quarter to one", "one o’clock", "half past two"),
        "sundown",
    ]
