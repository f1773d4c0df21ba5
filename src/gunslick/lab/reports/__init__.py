"""What a run shows, and the forms that it is written in."""
