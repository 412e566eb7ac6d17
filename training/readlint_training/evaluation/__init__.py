"""Measure a bundle against human judgements, beside simple baselines."""
