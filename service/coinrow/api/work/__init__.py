"""Doing what a request asks: its cost and limits, the cache, and the worker processes."""
