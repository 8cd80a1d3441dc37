"""Replies, kept in process memory and in Redis."""
