"""The HTTP service: it reads requests, limits and caches their work, and serves the pages."""
