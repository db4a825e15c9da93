"""Routes for the pit's limits."""
