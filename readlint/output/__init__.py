"""Turn results into text for people, and into formats for other programs."""
