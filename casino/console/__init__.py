"""Pages for people, over the same services and role table as the API."""
