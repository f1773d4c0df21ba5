"""The few pages that the server writes itself."""

from functools import cache
from pathlib import Path

import jinja2
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt

from gunslick.core.game import Json

HERE = Path(__file__).parent
# A wheel carries the rules pages; a checkout has them among its docs.
RULES_FOLDERS = (HERE / "rules", HERE.parents[2] / "docs")
FOR_PROGRAMMERS = "\n## Options"
STANDALONE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'"


@cache
def rules(game: str) -> str:
    path = next(path for folder in RULES_FOLDERS if (path := folder / f"{game}.md").exists())
    text = path.read_text(encoding="utf-8").partition(FOR_PROGRAMMERS)[0]
    markdown = MarkdownIt("js-default")
    # Links lead to other pages of the docs, which the table does not have.
    for token in ("link_open", "link_close"):
        markdown.add_render_rule(token, lambda *_: "")
    return str(markdown.render(text))


def standalone(page: str) -> HTMLResponse:
    """A page made to be saved carries its own styles, and may run nothing."""
    return HTMLResponse(page, headers={"content-security-policy": STANDALONE_POLICY})


def api_reference(openapi: Json) -> str:
    """FastAPI's own pages would load their scripts from another host."""
    loader = jinja2.FileSystemLoader(HERE / "templates")
    templates = jinja2.Environment(loader=loader, autoescape=True)
    return templates.get_template("api.html").render(openapi, socket=openapi["x-socket"])
