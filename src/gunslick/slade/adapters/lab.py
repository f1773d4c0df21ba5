"""Shotgun Slade under study."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, ClassVar

import numpy as np

from gunslick.core.bot_names import is_a_marshal, split_name
from gunslick.core.checking import check, fold
from gunslick.core.dice import Dice, draw, loaded, rest, share
from gunslick.core.errors import BadOptions
from gunslick.core.game import CHANCE, Json
from gunslick.core.timeline import Timeline
from gunslick.core.wording import listed
from gunslick.jit.packing import Rows, blank_rows, pack, pack_rows
from gunslick.lab import keys, statistics
from gunslick.lab.adapter import CUT_OFF, LabAdapter
from gunslick.lab.statistics import Figures, listing, mean
from gunslick.lab.totals import Played, Totals, meeting
from gunslick.slade.bots.choose import BOTS
from gunslick.slade.bots.lanes import LANES
from gunslick.slade.bots.learnt import PLAYOUTS, has_learnt
from gunslick.slade.bots.outcome import Outcome, outcome_of
from gunslick.slade.bots.playout import Batch, play_batch
from gunslick.slade.game import Slade
from gunslick.slade.options import PRESETS, Options, Switches, amended
from gunslick.slade.rules.money import DOLLARS_A_BILL, equal_share
from gunslick.slade.rules.state import COLOURS, SEATS, SIX, State
from gunslick.slade.text.notation import write_move

KEYS = [
    *((option,) for option in Options.model_fields),
    *(("rules", switch) for switch in Switches.model_fields),
    *((option, colour) for option in ("purses", "position") for colour in COLOURS),
]


class SladeLabAdapter(LabAdapter[State]):
    game_type = Slade
    title = "Shotgun Slade"
    unit = "spins"
    compiled_bots = BOTS
    loop = play_batch
    inline = True
    first_chunk = 4 * LANES
    endings: ClassVar = {CUT_OFF: "Cut off", "won": "Won"}

    game: Slade

    def __init__(self, game: Slade) -> None:
        self.game = game
        self.seat_names = tuple(seat.title() for seat in game.seats)
        self.starters = len(game.seats)
        self._colours = [COLOURS.index(seat) for seat in game.seats]
        self._packed = pack(game.rules), pack(game.start(None))
        # The rules number the colours, and a study the seats that are taken.
        self._seat_of = np.searchsorted(self._colours, range(SEATS))
        masks = np.arange(1 << SEATS)
        self._seats_of = np.sum([(masks >> c & 1) << s for s, c in enumerate(self._colours)], 0)

    @staticmethod
    def changed(options: Json, changes: Mapping[str, Any], *, may_open_files: bool) -> Json:  # noqa: ARG004
        examples = "track, marbles, six_limit, players or purses.red"
        found = {keys.find(key, KEYS, examples): value for key, value in changes.items()}
        options = options | {path[0]: value for path, value in found.items() if len(path) == 1}
        before = check(Options, options, BadOptions)
        dollars = equal_share(len(before.seats)) * DOLLARS_A_BILL
        switches = {path[-1]: value for path, value in found.items() if path[:-1] == ("rules",)}
        tables: dict[str, Json] = {
            "rules": amended(before.rules, switches),
            "purses": {**dict.fromkeys(before.seats, dollars), **(before.purses or {})},  # type: ignore[dict-item]
            "position": {**(before.position or {})},  # type: ignore[dict-item]
        }
        for option, name in (path for path in found if len(path) == 2):
            value = found[option, name]
            listless = option == "position" and not isinstance(value, list | tuple)
            options[option] = tables[option]
            tables[option][name] = [value] if listless else value
        return options

    @staticmethod
    def setting(game: Slade) -> str:
        options = game.options()
        presets = {name: Switches(**switches).model_dump() for name, switches in PRESETS.items()}
        changes = {
            name: [
                f"{key} {value}" for key, value in options["rules"].items() if value != preset[key]
            ]
            for name, preset in presets.items()
        }
        nearest = min(changes, key=lambda name: len(changes[name]))
        words = [
            f"{nearest} rules" + (f" with {listed(changes[nearest])}" if changes[nearest] else "")
        ]
        words += (extra for extra in ("partners", "money") if options[extra])
        words += [f"{options['first']} first"] if "first" in options else []
        words += ["from a given position"] if "position" in options else []
        return ", ".join(words)

    @staticmethod
    def for_seats(options: Json, seats: int) -> Json:
        if {"players", "colours"} & set(map(fold, options)):
            return options
        if not 2 <= seats <= SEATS:
            raise BadOptions(f"seats: Shotgun Slade has 2 to {SEATS} seats, not {seats}")
        return {"players": seats, **options}

    def arguments(self, bots: Sequence[str], seed: int, numbers: range, cut_off: int) -> Any:
        by_colour = dict(zip(self._colours, bots, strict=True))
        named = [by_colour.get(colour, BOTS[0]) for colour in range(SEATS)]
        batch = Batch(seed, numbers.start, numbers.step, len(numbers), cut_off)
        seated = tuple(BOTS.index(split_name(bot).kind) for bot in named)
        outcomes = blank_rows(Outcome, len(numbers))
        if not any(map(is_a_marshal, bots)):
            return *self._packed, seated, pack(batch), outcomes
        from gunslick.slade.bots.marshal.races import Players
        from gunslick.slade.bots.marshal.weights import shipped

        players = blank_rows(Players, 1)[0]
        players["bots"], players["playouts"] = seated, [*map(self._budget, named)]
        return shipped(), players, *self._packed, pack(batch), outcomes

    def loop_for(self, bots: Sequence[str], /) -> Callable[..., None]:
        if not any(map(is_a_marshal, bots)):
            return play_batch
        from gunslick.slade.bots.marshal.races import play_races  # which imports numba

        return play_races

    def warm_up(self, bots: Sequence[str], on_compile: Callable[[], None], /) -> None:
        if any(map(is_a_marshal, bots)):
            from gunslick.slade.bots.marshal.bot import warm_up

            warm_up(self.game.rules, self.game.start(None), on_compile)

    def suggest(self, state: State, bot: str, dice: Dice, _game_seed: int) -> str:
        """The marshal does without the exact table, or totals would depend on the cache."""
        if not is_a_marshal(bot):
            return self.game.suggest(state, bot, dice)
        from gunslick.slade.bots.marshal.bot import move_without_table

        marble = move_without_table(self.game.rules, state, draw(dice), self._budget(bot))
        return write_move(self.game.rules, state, marble)

    def remarks(self, bots: Sequence[str], /) -> list[str]:
        ending = ", without the exact table" if len(bots) == 2 else ""
        return [self._remark(bot, ending) for bot in dict.fromkeys(bots) if is_a_marshal(bot)]

    def _remark(self, bot: str, ending: str) -> str:
        from gunslick.slade.bots.marshal.choice import FEWEST

        if not (budget := self._budget(bot)):
            unused = " He needed no playouts." if split_name(bot).playouts or self.playouts else ""
            return f"The {bot} went by his network{ending}.{unused}"
        had = f"{budget:,} {'playout' if budget == 1 else 'playouts'} a decision"
        if (moves := budget // FEWEST) < 2:
            cause = f"he had {had}, and overruling the deputy takes {2 * FEWEST}"
            return f"The {bot} played as a deputy: {cause}."
        short = f" With more than {moves} moves to choose from, he played as a deputy."
        return f"The {bot} went by {had}{ending}.{short * (moves < self.game.rules.marbles)}"

    def _budget(self, bot: str) -> int:
        asked = split_name(bot).playouts or self.playouts
        return 0 if has_learnt(self.game.rules) else asked or PLAYOUTS

    def play(self, bots: Sequence[str], seed: int, numbers: range, cut_off: int) -> Played:
        arguments = self.arguments(bots, seed, numbers, cut_off)
        self.compiled(bots)(*arguments)
        return self._played(arguments[-1])

    def throw(self, _state: State, dice: Dice) -> tuple[str, Dice]:
        luck = draw(dice)
        return f"spin {1 + share(luck, SIX)}", loaded(rest(luck, SIX))

    def is_cut_off(self, timeline: Timeline[State], throws: int, cut_off: int) -> bool:
        return throws >= cut_off and timeline.to_act == CHANCE

    def count(self, timelines: Iterable[Timeline[State]]) -> Played:
        outcomes = [outcome_of(self.game.rules, t.state, chain(*t.events)) for t in timelines]
        return self._played(pack_rows(Outcome, outcomes))

    def _played(self, outcomes: Rows) -> Played:
        counts = {name: np.bincount(outcomes[name]) for name in ("send_backs", "lost_turns", "pot")}
        return Played(
            winners=self._seats_of[outcomes["winners"]],
            first=self._seat_of[outcomes["first"]],
            ending=np.sign(outcomes["winners"]),
            length=outcomes["spins"],
            counts={**counts, "broke": np.bincount(self._seats_of[outcomes["broke"]])},
        )

    def tables(self, totals: Totals) -> list[Figures]:
        setbacks = {
            "send_backs": ("Marbles sent back", mean(totals["send_backs"])),
            "lost_turns": ("Turns lost", mean(totals["lost_turns"])),
        }
        tables = [listing("setbacks", "Setbacks", "A game", setbacks)]
        if self.game.rules.money:
            masks = {seat: 1 << number for number, seat in enumerate(self.game.seats)}
            broke = {
                key: (key.title(), statistics.share(meeting(totals["broke"], mask), totals.games))
                for key, mask in (masks | {"anyone": sum(masks.values())}).items()
            }
            pot = {"pot": ("At the end", mean(totals["pot"], "dollars", DOLLARS_A_BILL))}
            note = "An empty purse before the pot is paid out."
            tables.append(listing("pot", "The pot", "Mean", pot))
            tables.append(listing("broke", "Going broke", "Games", broke, note))
        return tables
