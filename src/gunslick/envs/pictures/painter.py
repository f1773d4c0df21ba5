"""What a game's painter offers. Importing this costs nothing."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gunslick.core.game import Json


class Painter(Protocol):
    def picture(self, view: Json) -> NDArray[np.uint8]:
        """Rows of RGB pixels, of one size for every position."""
