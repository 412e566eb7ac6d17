"""Rewrites that the model has checked: plainer words, and splits."""
