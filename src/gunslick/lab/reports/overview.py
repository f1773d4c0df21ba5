"""Tables that set the studies of a sweep or a tournament side by side."""

from collections import Counter
from collections.abc import Sequence

from gunslick.lab.reports.findings import Findings
from gunslick.lab.statistics import Estimate, Figures, Row, listing, share


def of_sweep(key: str, studies: Sequence[Findings]) -> list[Figures]:
    """Each table of one column turned on its side, with a row for each value."""
    found: dict[str, list[tuple[str, Figures]]] = {}
    for findings in studies:
        for table in findings.tables.values():
            if len(table.columns) == 1:
                found.setdefault(table.key, []).append((findings.study.label, table))
    games = {findings.study.label: findings.totals.games for findings in studies}
    overview = []
    for name, tables in found.items():
        columns = {column: row.label for _, table in tables for column, row in table.rows.items()}
        rows = {}
        for label, table in tables:
            # A study in which every game had a winner has no row for nobody.
            none = {"(nobody)": share(0, games[label])} if "(nobody)" in columns else {}
            cells = {column: row.cells["value"] for column, row in table.rows.items()}
            rows[label] = Row(label, none | cells)
        overview.append(Figures(name, f"{tables[0][1].title}, by {key}", columns, rows))
    return overview


def of_tournament(pairings: Sequence[Findings]) -> list[Figures]:
    wins: Counter[str] = Counter()
    games: Counter[str] = Counter()
    against: dict[str, dict[str, Estimate]] = {}
    for pairing in pairings:
        one, other = pairing.bot_wins
        for bot, rival in ((one, other), (other, one)):
            wins[bot] += pairing.bot_wins[bot]
            games[bot] += pairing.totals.games
            won = share(pairing.bot_wins[bot], pairing.totals.games)
            against.setdefault(bot, {})[rival] = won
    ranked = sorted(games, key=lambda bot: -wins[bot] / games[bot])
    standings = {bot: (bot, share(wins[bot], games[bot])) for bot in ranked}
    return [
        listing("standings", "Standings", "Games won", standings),
        Figures(
            "pairings",
            "Head to head",
            {bot: f"against {bot}" for bot in ranked},
            {bot: Row(bot, against[bot]) for bot in ranked},
            "Two bots share the seats evenly, and take every such seating in turn.",
        ),
    ]
