"""A simulated floor, dealt through the real services."""
