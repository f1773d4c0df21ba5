"""Print kits: all that a game needs on a real table, as a PDF. docs/printing.md describes them."""
