"""`gunslick scenario`: a game master's commands."""

import typer

from gunslick.cli.scenario import checking, fair, importing, new, printing, schema, sequel

app = typer.Typer(
    no_args_is_help=True, help="Start, check, test, import or print a town of your own."
)
app.command("new")(new.new)
app.command("check")(checking.check)
app.command("fair")(fair.fair)
app.command("import")(importing.import_map)
app.command("next")(sequel.next_scene)
app.command("print")(printing.print_kit)
app.command("schema")(schema.schema)
