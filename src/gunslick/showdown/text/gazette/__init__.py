"""The Gunslick Gazette: a game's story, as one page to save or print.

notebook  events -> deeds          story, article  deeds -> paragraphs, through pen and phrases/
moments   the deeds told in full   townmap         where the numbers go
runs      the rest, merged         figures         casualties, box score, notices
ledger    feats and points         gunplay, sack, feats, townsfolk   the sentences
"""

from functools import cache
from typing import Any

import jinja2

from gunslick.core.errors import GunslickError
from gunslick.core.timeline import Timeline
from gunslick.showdown.scenario.prepared import Scenario
from gunslick.showdown.text.gazette import figures
from gunslick.showdown.text.gazette.article import article, outcome_of
from gunslick.showdown.text.gazette.notebook import Notebook
from gunslick.showdown.text.gazette.pen import Pen
from gunslick.showdown.text.gazette.townmap import PIN, TownMap


def page(timeline: Timeline[Any]) -> str:
    if not isinstance(scenario := getattr(timeline.game, "scenario", None), Scenario):
        raise GunslickError(
            f"The Gazette reports only on showdown, and this is {timeline.game.name}"
        )
    notes = Notebook(timeline, scenario)
    pen, outcome = Pen(notes), outcome_of(notes)
    story = article(pen, notes, outcome)
    return _template().render(
        article=story,
        outcome=outcome,
        board=notes.board,
        points={} if notes.for_gold else notes.points,
        players=timeline.names,
        issue=len(timeline.moves) + 1,
        map=TownMap(notes, story.moments),
        pin=PIN,
        casualties=figures.casualties(pen, notes),
        columns=figures.COLUMNS,
        box_score=figures.box_score(notes),
        notices=figures.notices(pen, notes),
    )


@cache
def _template() -> jinja2.Template:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: f"{round(value, 2):g}" if isinstance(value, float) else value,
    )
    return templates.get_template("page.html.jinja")
