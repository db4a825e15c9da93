"""Reports for auditors: the kinds there are, running them in Celery, and downloading them."""
