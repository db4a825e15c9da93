"""Evidence that can be checked without Pitbook's database: trees, checkpoints and bundles. No Django."""
