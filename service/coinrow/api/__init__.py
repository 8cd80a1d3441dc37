"""The HTTP service: a thin layer over the game, the arena and the cache."""
