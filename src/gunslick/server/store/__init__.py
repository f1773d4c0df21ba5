"""Tables on disk, in one SQLite file."""
