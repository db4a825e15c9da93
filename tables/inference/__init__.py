"""Working out a round's decisions from the order of its cards. No Django."""
