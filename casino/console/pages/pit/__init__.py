"""Pages for the pit: the floor, and logging rounds at a table."""
