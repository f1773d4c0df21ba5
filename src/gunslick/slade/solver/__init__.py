"""The exact solution of a race between two players. Only `solver` needs the compiler."""
