"""Tools for working on Gunslick. Run them from the root: `python -m scripts.NAME`."""
