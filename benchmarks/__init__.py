"""Measurements, run by hand as `python -m benchmarks.NAME`. No test depends on a clock."""
