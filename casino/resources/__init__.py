"""What may be read, by whom, and as which view and filters. The API and the console both use it."""
