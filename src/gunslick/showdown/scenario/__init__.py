"""From a scenario file to the town that the rules read. docs/scenarios.md gives the format."""
