"""The REST API. A route parses the request, checks the role, calls one service and answers with a resource."""
