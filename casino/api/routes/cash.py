"""Routes for today's cash."""
