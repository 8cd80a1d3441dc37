"""Reading games from files as people have them."""
