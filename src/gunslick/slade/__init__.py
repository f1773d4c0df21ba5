"""Shotgun Slade, the 1960 marble race. Rule numbers are those of docs/slade.md."""
