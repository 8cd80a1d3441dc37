"""The rules, the solver and the strategies: pure functions with no I/O."""
