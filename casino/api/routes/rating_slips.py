"""Routes for rating slips."""
