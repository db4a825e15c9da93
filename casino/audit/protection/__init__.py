"""Game protection: odds, ratings, theoretical win and leads, which Celery works out from the journals."""
