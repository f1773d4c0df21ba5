"""Pictures of a position, in the art of the print kits."""
