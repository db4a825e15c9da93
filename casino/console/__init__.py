"""The web console: pages for people, over the same services, resources and rights as the API."""
