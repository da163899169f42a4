"""How work is run and cached: in workers, or on the spot."""
