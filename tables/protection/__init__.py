"""Game protection: players' ratings, and statistical tests of closed shoes for cheating. No Django."""
