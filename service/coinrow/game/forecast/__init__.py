"""How games end between two strategies."""
