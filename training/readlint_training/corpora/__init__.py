"""Readers for the public corpora, each given the data folder."""
