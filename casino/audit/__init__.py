"""The auditor's tools (reports, sheets, evidence, game protection, refusals), the activity feed and webhooks."""
