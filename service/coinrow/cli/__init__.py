"""The `coinrow` command: a thin layer over the library and the service."""
