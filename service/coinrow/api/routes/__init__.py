"""The routes: the game, the service itself, and the pages."""
