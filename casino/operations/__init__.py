"""What every running Pitbook needs: its servers and workers, database role, logs, metrics and health."""
