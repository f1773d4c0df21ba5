"""What the two games share: the protocol, matches, records, errors and the compile helper."""

import time

# A source file changed after this is no longer the code that runs; see `sources`.
IMPORTED = time.time()
