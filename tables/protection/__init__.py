"""What closed shoes say about players, dealers and cards. A lead is never an accusation. No Django."""
