"""Is it fair? Deputies, styles and the marshal's plans try a town, for the editor and the shell."""
