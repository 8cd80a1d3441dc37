"""Working out what positions are worth."""
