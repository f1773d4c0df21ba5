"""The few things that Python and the browser must each work out, held together."""

import numpy as np

from gunslick.core.wording import wins
from gunslick.slade.adapters.kit.cross import Cross
from gunslick.slade.game import Slade
from gunslick.slade.rules.state import COLOURS, MAX_TRACK, SEATS
from gunslick.slade.text.notation import hole_name

SPOTS = """async ([board, colours, holes]) => {
    const cross = new (await import('./slade/cross.js')).Cross(board);
    return colours.map((colour) => holes.map((hole) => cross.at(colour, hole)));
}"""
WINS = """async (names) => {
    const { victory } = await import('./lib/words.js');
    return names.map(victory);
}"""


def test_the_screen_has_its_holes_where_the_printed_board_has(device):
    page = device().page
    for track in range(24, MAX_TRACK + 1, SEATS):
        game = Slade({"rules": {"track": track}})
        rules, cross = game.rules, Cross(game.rules)
        holes = range(rules.entrance + rules.marbles + 1)
        drawn = page.evaluate(SPOTS, [game.board(), COLOURS, [hole_name(rules, n) for n in holes]])
        printed = [[cross.at(colour, hole) for hole in holes] for colour in range(SEATS)]
        assert np.allclose(drawn, printed), track


def test_a_winner_is_named_as_in_the_log(device):
    names = ["The Drovers", "The Doud Gang", "The Boss", "The Chorus", "Daltons", "The law"]
    assert device().page.evaluate(WINS, names) == [wins(name) for name in names]
