"""Double-entry books. They know nothing of tables or cards."""
