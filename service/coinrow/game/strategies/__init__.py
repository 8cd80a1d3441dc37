"""How the strategies play: the base class, then one module for each family."""
