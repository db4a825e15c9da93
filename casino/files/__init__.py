"""Private folders and file locks on this machine."""
