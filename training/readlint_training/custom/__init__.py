"""Train a model of your own."""
