"""Training the shipped reader model on levels, pairs and gaze together."""
