"""Every comparison of stored data with the journal."""
