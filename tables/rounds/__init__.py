"""Recording rounds, and reading them back from the journal."""
