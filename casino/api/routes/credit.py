"""Routes for writing markers off."""
