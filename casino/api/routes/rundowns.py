"""Routes for rundowns."""
