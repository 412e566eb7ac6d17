"""Measures of sentences, each defined once."""
