"""The two papers behind readlint, rerun."""
