"""The activity feed: one list of events for the whole house, derived from its journals."""
