"""Distilling the tagger and dependency parser from spaCy."""
