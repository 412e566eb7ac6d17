"""The shipped model bundle and its model card: data only."""
