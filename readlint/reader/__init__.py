"""The reader model: from features to levels, causes and reading times."""
