"""The functions that run in worker processes. They import nothing of the web framework."""
