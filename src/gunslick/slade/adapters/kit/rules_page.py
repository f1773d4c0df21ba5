"""The rules on one page, as these house rules have them."""

from gunslick.core.wording import counted, listed
from gunslick.printing import art
from gunslick.printing.booklet import Booklet
from gunslick.printing.inks import MARBLES
from gunslick.printing.prose import Section, write_sections
from gunslick.slade.rules.money import ANTE, DOLLARS_A_BILL, FINE, equal_share
from gunslick.slade.rules.moves import entering_spins
from gunslick.slade.rules.state import NO_LIMIT, SEATS, SIX, Rules

REMARK = "Milton Bradley published Shotgun Slade in 1960. This kit is unofficial, and in our words."
OUTLAWS = 150
SEATING = [
    "Each player takes a colour and puts its marbles in its pen. Two players sit opposite each "
    "other. All spin, and the highest begins; those tied for highest spin again. Play goes "
    "clockwise."
]


def print_rules(booklet: Booklet, rules: Rules) -> None:
    room = booklet.headed_page("Rules", REMARK)
    sections = [
        Section("Setting up", SEATING),
        Section("Starting a marble", _starting(rules)),
        Section("Moving", _moving(rules)),
        Section("Sixes", _sixes(rules)),
        Section("Jail", _jail(rules)),
        Section("With partners", _partners(rules)),
        Section("For money", _money()),
    ]
    write_sections(booklet, sections, room.band(0, room.height - OUTLAWS).inset(8), 2, 13)
    foot = room.below(room.bottom - OUTLAWS)
    art.flourish(booklet, foot.band(0, 10))
    for number, (colours, cell) in enumerate(
        zip(MARBLES.values(), foot.cells(SEATS, 1), strict=True)
    ):
        art.gunman(booklet, cell.middle, 100, number, colours)


def _starting(rules: Rules) -> list[str]:
    spins = listed((f"a {spin}" for spin in entering_spins(rules)), "or")
    duty = "If you can, you must." if rules.must_enter else "You may move another marble instead."
    clear = "While others wait, a marble in your Start must move on if it can."
    return [
        f"Spend {spins} to put a waiting marble in your Start, unless one of your own is there. "
        f"{duty} A rival in your Start is shot, and goes back to wait.",
        *([clear] if rules.must_clear_start else []),
    ]


def _moving(rules: Rules) -> list[str]:
    own = "You may jump your own, but" if rules.jump_own else "You may not jump your own, and may"
    return [
        "Move one marble along the arrows, as many holes as you spin. If you can move, you must; "
        "if not, you pass.",
        f"You may jump a rival's marble. {own} not land on one. Land on a rival, and it goes back "
        "to wait. No hole of the track is safe.",
    ]


def _sixes(rules: Rules) -> list[str]:
    again = f"After a {SIX} you spin again, even if you could not use it."
    if rules.six_limit == NO_LIMIT:
        return [again]
    void = "does not count: your turn ends, and you miss your next."
    if rules.six_limit == 1:
        return [f"A {SIX} {void}"]
    return [again, f"If you spin {rules.six_limit} sixes in one turn, the last {void}"]


def _jail(rules: Rules) -> list[str]:
    return [
        f"{rules.entrance} holes on from your Start, turn into your jail. A move must end on a "
        "free hole there, by exact count. A jailed marble may move deeper.",
        f"The first with {counted(rules.marbles, 'marble')} in jail wins.",
    ]


def _partners(rules: Rules) -> list[str]:
    landing = ", but not land on it." if rules.partner_safe else ". Land on it, and it goes back."
    return [
        "Four play, with partners opposite. When your jail is full, use your turns to move your "
        "partner's marbles. A team wins with both jails full.",
        "You may jump your partner's marble" + landing,
    ]


def _money() -> list[str]:
    shares = (f"${equal_share(n) * DOLLARS_A_BILL:,} each for {n}" for n in range(2, SEATS + 1))
    return [
        f"Deal {listed(shares, 'or')} players. Each puts ${ANTE * DOLLARS_A_BILL} in the pot, and "
        f"${FINE * DOLLARS_A_BILL} more whenever a marble of theirs is sent back. Whoever is broke "
        "plays on.",
        "The winner takes the pot. Partners halve it, and the last to move gets an odd bill.",
    ]
