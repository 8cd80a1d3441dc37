"""Running jobs: what they cost, the lanes in which they wait, and the worker processes."""
