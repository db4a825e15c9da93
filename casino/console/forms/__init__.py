"""The Django forms and fields that several pages share."""
