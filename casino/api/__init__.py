"""REST: parse, check the role, call one service, present."""
