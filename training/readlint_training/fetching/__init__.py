"""Download the public corpora."""
