"""Game protection: odds, ratings and leads, worked out by Celery from closed shoes."""
