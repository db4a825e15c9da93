"""Webhooks: the activity feed, sent to other systems as the Standard Webhooks specification describes."""
