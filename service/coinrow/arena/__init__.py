"""Tournaments between strategies, and their statistics."""
