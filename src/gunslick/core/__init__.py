"""What the two games share: the game protocol, matches, records, errors and files."""

import time

# A source file changed after this is no longer the code that runs; see `jit/sources.py`.
IMPORTED = time.time()
