"""What is known about single words."""
