"""The few things that Python and the browser must each work out, held together."""

import numpy as np

from gunslick.core.wording import wins
from gunslick.showdown.scenario.ids import id_of
from gunslick.slade.adapters.kit.cross import Cross
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import COLOURS, MAX_TRACK, SEATS
from gunslick.slade.text.holes import hole_name
from tests.browser.checks import ZOE
from tests.web.node import mapped

SPOTS = """async ([board, colours, holes]) => {
    const cross = new (await import('./slade/cross.js')).Cross(board);
    return colours.map((colour) => holes.map((hole) => cross.at(colour, hole)));
}"""
WINS = "async (name) => (await import('./lib/words.js')).victory(name)"
IDS = "async (name) => (await import('./workshop/names.js')).idOf(name)"


def test_the_screen_has_its_holes_where_the_printed_board_has():
    boards, printed = [], []
    for track in range(24, MAX_TRACK + 1, SEATS):
        game = Slade({"rules": {"track": track}})
        rules, cross = game.rules, Cross(game.rules)
        holes = range(rules.entrance + rules.marbles + 1)
        boards.append([game.board(), COLOURS, [hole_name(rules, n) for n in holes]])
        printed.append([[cross.at(colour, hole) for hole in holes] for colour in range(SEATS)])
    for drawn, spots in zip(mapped(SPOTS, boards), printed, strict=True):
        assert np.allclose(drawn, spots)


def test_a_winner_is_named_as_in_the_log():
    names = ["The Drovers", "The Doud Gang", "The Boss", "The Chorus", "Daltons", "The law"]
    assert mapped(WINS, names) == [wins(name) for name in names]


def test_the_editor_spells_ids_as_the_server_does():
    names = ["The She’ff", ZOE, "Zoe\u0308 2", "ΟΔΟΣ_β", "İz  mir", "हिन्दी गली", "酒場 ½", "Straße"]
    assert mapped(IDS, names) == [id_of(name) for name in names]
