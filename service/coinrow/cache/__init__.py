"""Solved positions, kept in process memory and in Redis."""
