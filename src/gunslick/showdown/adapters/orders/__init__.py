"""Standing orders: what a man does on his cards without his player being asked."""
