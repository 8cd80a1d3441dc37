"""Reading what callers give: coins, typed rows and small values."""
