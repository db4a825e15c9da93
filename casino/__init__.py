"""The Django project: the API, the console, the commands and the Celery tasks."""
