"""Building the vocabulary and the word table."""
